package dsotool.ids.ps2;

/** The fields of the MIPS instruction at an address. */
record Word(long address, int bits) {
  private static final int REGIMM = 0x01;
  private static final int BEQ = 0x04;
  private static final int BNE = 0x05;
  private static final int LIKELY = 0x10;

  static Word at(Region code, long address) {
    return new Word(address, code.word(address));
  }

  Op op() {
    return Op.of(this);
  }

  int opcode() {
    return bits >>> 26;
  }

  int rs() {
    return (bits >>> 21) & 0x1F;
  }

  int rt() {
    return (bits >>> 16) & 0x1F;
  }

  int rd() {
    return (bits >>> 11) & 0x1F;
  }

  int function() {
    return bits & 0x3F;
  }

  int unsigned() {
    return bits & 0xFFFF;
  }

  int signed() {
    return (short) bits;
  }

  /** Where a branch, {@code j} or {@code jal} leads. */
  long target() {
    boolean absolute = opcode() == 0x02 || opcode() == 0x03;
    return absolute
        ? ((address + 4) & 0xF000_0000L) | ((bits & 0x03FF_FFFFL) << 2)
        : address + 4 + 4L * signed();
  }

  boolean branchesOnEquality() {
    return (opcode() & ~LIKELY) == BEQ || (opcode() & ~LIKELY) == BNE;
  }

  /** Whether this branch runs its delay slot only when it is taken. */
  boolean isLikely() {
    boolean conditionInRt = opcode() == REGIMM || (opcode() >= 0x10 && opcode() <= 0x12);
    return conditionInRt ? (rt() & 2) != 0 : opcode() >= (BEQ | LIKELY);
  }

  /** Whether this branch is {@code beq r, r} or {@code bgez zero}: the two spellings of "b". */
  boolean isAlwaysTaken() {
    return ((opcode() & ~LIKELY) == BEQ && rs() == rt())
        || (opcode() == REGIMM && rs() == 0 && (rt() & 1) == 1);
  }
}
