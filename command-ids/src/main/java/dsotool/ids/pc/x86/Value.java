package dsotool.ids.pc.x86;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A constant, or an unknown quantity plus a constant. Unknowns have an identity, which is enough to
 * follow a stack frame or a fresh object without knowing where it lies.
 *
 * @param symbol stands for the unknown quantity; null in a constant
 */
record Value(@Nullable Object symbol, long offset) {
  static final Value ZERO = of(0);

  static Value of(long constant) {
    return new Value(null, constant);
  }

  static Value unknown() {
    return new Value(new Object(), 0);
  }

  boolean isConstant() {
    return symbol == null;
  }

  OptionalLong constant() {
    return isConstant() ? OptionalLong.of(offset) : OptionalLong.empty();
  }

  boolean sharesSymbolWith(Value other) {
    return symbol == other.symbol;
  }

  Value plus(long amount) {
    return new Value(symbol, offset + amount);
  }

  Value plus(Value other) {
    if (other.isConstant()) {
      return plus(other.offset);
    }
    return isConstant() ? other.plus(offset) : unknown();
  }

  /** What is left in an operand of {@code size} bytes. Part of a pointer is no pointer. */
  Value truncated(int size, int pointerSize) {
    if (isConstant()) {
      return size >= Long.BYTES ? this : of(offset & ((1L << (8 * size)) - 1));
    }
    if (size != pointerSize) {
      return unknown();
    }
    return size == Long.BYTES ? this : new Value(symbol, (int) offset);
  }
}
