package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Type;
import dsotool.protocol.wire.Types;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The notation's types that hold one value. */
public enum Scalar {
  BIT(Types.BIT, false),
  U8(Types.U8, 0),
  I8(Types.I8, 0),
  U16(Types.U16, 0),
  I16(Types.I16, 0),
  U32(Types.U32, 0),
  I32(Types.I32, 0),
  U64(Types.U64, 0L),
  F32(Types.F32, 0f),
  F64(Types.F64, 0d),
  STR(Types.STR, ""),
  BLOB(Types.BLOB, Bits.EMPTY);

  @SuppressWarnings("ImmutableEnumChecker") // Wire types and their values never change.
  final Type<Object> wire;

  @SuppressWarnings("ImmutableEnumChecker")
  final Object zero;

  @SuppressWarnings("unchecked") // Only values of the zero's class are written.
  <T> Scalar(Type<T> wire, T zero) {
    this.wire = (Type<Object>) wire;
    this.zero = zero;
  }

  /** Its name in the notation. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** In bits; of a {@code str} or a {@code blob}, that of its count. */
  public int width() {
    return wire.encode(zero).length();
  }

  /** The value that has these bits on the wire, as the notation writes it. */
  public String literalOf(long bits) {
    int spare = Long.SIZE - width();
    return this == I8 || this == I16 || this == I32
        ? Long.toString(bits << spare >> spare)
        : Long.toUnsignedString(bits);
  }

  public boolean isZero(Object value) {
    return zero.equals(value);
  }

  public boolean isWholeNumber() {
    return zero instanceof Integer || zero instanceof Long;
  }

  /** A value as the field view shows it. */
  public Object show(Object value) {
    return wire.show(value);
  }

  /** The same value in this type's Java class; null if it is of another kind. */
  @Nullable Object convert(@Nullable Object value) {
    if (value == null || value.getClass() == zero.getClass()) {
      return value;
    }
    if (value instanceof Boolean set) {
      return convert(set ? 1 : 0);
    }
    if (!(value instanceof Number number)) {
      return null;
    }
    return switch (this) {
      case BIT -> (Object) (number.doubleValue() != 0);
      case U8, I8, U16, I16, U32, I32 -> (Object) narrowed(number.longValue());
      case U64 -> (Object) number.longValue();
      case F32 -> (Object) number.floatValue();
      case F64 -> (Object) number.doubleValue();
      case STR, BLOB -> null;
    };
  }

  private static int narrowed(long value) {
    if (value < Integer.MIN_VALUE || value > 0xFFFF_FFFFL) {
      throw new IllegalArgumentException(value + " does not fit in 32 bits");
    }
    return (int) value;
  }
}
