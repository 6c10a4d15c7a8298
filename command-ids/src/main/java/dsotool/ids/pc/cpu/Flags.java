package dsotool.ids.pc.cpu;

import com.github.icedland.iced.x86.ConditionCode;

/** The status flags, and the two values whose comparison last set them. */
final class Flags {
  boolean carry;
  boolean overflow;
  boolean zero;
  boolean sign;
  boolean parity;
  long left;
  long right;

  long add(long a, long b, long carryIn, int size) {
    long result = logic(a + b + carryIn, size);
    carry = isNegative((a & b) | ((a | b) & ~result), size);
    overflow = isNegative((a ^ result) & (b ^ result), size);
    return result;
  }

  long subtract(long a, long b, long borrow, int size) {
    long result = logic(a - b - borrow, size);
    carry = isNegative((~a & b) | ((~a | b) & result), size);
    overflow = isNegative((a ^ b) & (a ^ result), size);
    left = Cpu.signed(a, size);
    right = Cpu.signed(b, size);
    return result;
  }

  /** Sets the flags by a result alone, and returns it cut to its size. */
  long logic(long value, int size) {
    long result = value & Cpu.maskOf(size);
    carry = false;
    overflow = false;
    zero = result == 0;
    sign = isNegative(result, size);
    parity = (Long.bitCount(result & 0xFF) & 1) == 0;
    left = Cpu.signed(result, size);
    right = 0;
    return result;
  }

  /** {@code aBits} and {@code bBits} are the two as they lie in memory. */
  void compareReals(double a, double b, long aBits, long bBits) {
    parity = Double.isNaN(a) || Double.isNaN(b);
    zero = parity || a == b;
    carry = parity || a < b;
    sign = false;
    overflow = false;
    left = aBits;
    right = bBits;
  }

  boolean hold(int condition) {
    return switch (condition) {
      case ConditionCode.O -> overflow;
      case ConditionCode.B -> carry;
      case ConditionCode.E -> zero;
      case ConditionCode.BE -> carry || zero;
      case ConditionCode.S -> sign;
      case ConditionCode.P -> parity;
      case ConditionCode.L -> sign != overflow;
      case ConditionCode.LE -> zero || sign != overflow;
      case ConditionCode.NONE -> throw new Fault("a branch that the interpreter lacks");
      // Each of the others follows its opposite.
      default -> !hold(condition - 1);
    };
  }

  static boolean isNegative(long value, int size) {
    return (value >>> (8 * size - 1) & 1) != 0;
  }
}
