package dsotool.ids.pc.x86;

/**
 * Marks the bytes that could be the opcode of a direct call, or of an instruction that loads an
 * address. It takes eight bytes at a time: a scan is over before the JIT has warmed up, and a loop
 * over single bytes would be half of it.
 */
final class OpcodeSieve {
  static final int CALL = 0xE8;
  static final int JMP = 0xE9;
  static final int LEA = 0x8D;
  static final int PUSH = 0x68;
  static final int MOV_TO_MEMORY = 0xC7;

  private static final int MOV_TO_REGISTER = 0xB8;
  private static final int REX_W = 0x48;
  private static final int MODRM_DISPLACEMENT_ONLY = 0x05;
  private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
  private static final long LOW_BITS = 0x7F * EACH_BYTE;

  private OpcodeSieve() {}

  /**
   * The top bit of each such byte of {@code word}.
   *
   * @param lowAddresses whether an address fits into a 32-bit immediate
   */
  static long mark(long previous, long word, long next, boolean lowAddresses) {
    long before = (word << 8) | (previous >>> 56);
    long after = (word >>> 8) | (next << 56);
    long mov = matching(word, 0xF8, MOV_TO_REGISTER);
    long marks =
        matching(word, 0xFE, CALL)
            | (matching(word, 0xFF, LEA) & matching(after, 0xC7, MODRM_DISPLACEMENT_ONLY));
    return lowAddresses
        ? marks | mov | matching(word, 0xFF, PUSH) | matching(word, 0xFF, MOV_TO_MEMORY)
        : marks | (mov & matching(before, 0xFE, REX_W));
  }

  /** The top bit of each byte whose {@code mask} bits equal {@code value}. */
  private static long matching(long word, int mask, int value) {
    long difference = (word & (mask * EACH_BYTE)) ^ (value * EACH_BYTE);
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }
}
