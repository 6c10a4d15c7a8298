package dsotool.ids.ps2;

/** The kinds of R5900 instruction that the scan tells apart. */
enum Op {
  LOAD_UPPER,
  OR_IMMEDIATE,
  ADD_IMMEDIATE,
  /** {@code addu}, {@code daddu} or {@code or}: a move if one source is zero. */
  ADD,
  /** {@code xor} or a subtraction, whose result is zero for equal operands. */
  DIFFERENCE,
  LESS_THAN,
  MULTIPLY,
  /** A 64-bit shift or pack, which joins words into something longer. */
  WIDEN,
  CONDITIONAL_MOVE,
  TO_FPU,
  STORE,
  WRITE_RT,
  WRITE_RD,
  NO_WRITE,
  BRANCH,
  JUMP,
  JUMP_REGISTER,
  CALL,
  CALL_REGISTER;

  static Op of(Word word) {
    return switch (word.opcode()) {
      case 0x00 -> special(word.function());
      case 0x01 -> (word.rt() & 0x0C) != 0 ? NO_WRITE : word.rt() >= 0x10 ? CALL : BRANCH;
      case 0x02 -> JUMP;
      case 0x03 -> CALL;
      case 0x04, 0x05, 0x06, 0x07, 0x14, 0x15, 0x16, 0x17 -> BRANCH;
      case 0x09, 0x19 -> ADD_IMMEDIATE;
      case 0x0D -> OR_IMMEDIATE;
      case 0x0F -> LOAD_UPPER;
      case 0x10, 0x11, 0x12 -> coprocessor(word.rs());
      case 0x1C -> multimedia(word);
      case 0x1F, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x2D, 0x2E, 0x3F -> STORE;
      case 0x13, 0x1D, 0x2F, 0x31, 0x32, 0x33, 0x35, 0x36, 0x39, 0x3A, 0x3D, 0x3E -> NO_WRITE;
      default -> WRITE_RT;
    };
  }

  private static Op special(int function) {
    return switch (function) {
      case 0x08 -> JUMP_REGISTER;
      case 0x09 -> CALL_REGISTER;
      case 0x0A, 0x0B -> CONDITIONAL_MOVE;
      case 0x0C, 0x0D, 0x0F, 0x30, 0x31, 0x32, 0x33, 0x34, 0x36 -> NO_WRITE; // traps and sync
      case 0x18, 0x19, 0x1A, 0x1B, 0x1C, 0x1D, 0x1E, 0x1F -> MULTIPLY;
      case 0x20, 0x21, 0x25, 0x2C, 0x2D -> ADD;
      case 0x23, 0x26, 0x2F -> DIFFERENCE;
      case 0x2A, 0x2B -> LESS_THAN;
      case 0x38, 0x3C -> WIDEN;
      default -> WRITE_RD;
    };
  }

  private static Op coprocessor(int operation) {
    return switch (operation) {
      case 0, 1, 2 -> WRITE_RT;
      case 4, 5 -> TO_FPU;
      case 8 -> BRANCH;
      default -> NO_WRITE;
    };
  }

  private static Op multimedia(Word word) {
    return switch (word.function()) {
      case 0x00, 0x01, 0x02, 0x18, 0x19, 0x1A, 0x1B, 0x20, 0x21 -> MULTIPLY;
      default -> WRITE_RD;
    };
  }

  boolean hasDelaySlot() {
    return compareTo(BRANCH) >= 0;
  }
}
