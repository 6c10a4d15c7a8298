package dsotool.protocol.wire;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A whole number of up to 32 bits. Most fields are one, so it is read without boxing. */
public final class IntType extends BuiltIn<Integer> {
  final int width;
  final boolean signed;
  final boolean bigEndian;

  /** {@code width} is in bits: whole bytes, or fewer than eight and big-endian. */
  IntType(int width, boolean signed, boolean bigEndian) {
    this(width, signed, bigEndian, Meaning.PLAIN);
  }

  private IntType(int width, boolean signed, boolean bigEndian, Meaning meaning) {
    super(Shape.VALUE, Privacy.PUBLIC, meaning);
    this.width = width;
    this.signed = signed;
    this.bigEndian = bigEndian;
  }

  /** Ticks and actors are in every Move, so they get no wrapper to pass through. */
  @Override
  public IntType standingFor(Meaning other) {
    return new IntType(width, signed, bigEndian, other);
  }

  @Override
  public Integer read(BitReader in) {
    return in.readInt(this);
  }

  @Override
  public void write(BitWriter out, Integer value) {
    writeInt(out, value);
  }

  @Override
  public Integer fill(BitWriter out, @Nullable Object shown) {
    BigInteger value = Shown.whole(shown);
    // A u32 may be given as -1, as the specs write it.
    if (value.bitLength() > (signed || value.signum() < 0 ? 31 : 32)) {
      throw new MalformedException(value + " does not fit in " + width + " bits");
    }
    return written(out, value.intValue());
  }

  void writeInt(BitWriter out, int value) {
    int spare = Integer.SIZE - width;
    if (value != (signed ? value << spare >> spare : value << spare >>> spare)) {
      throw new IllegalArgumentException(value + " does not fit in " + width + " bits");
    }
    if (width < 8) {
      out.writeSmall(value, width);
    } else if (bigEndian) {
      out.writeBigEndian(value, width / 8);
    } else {
      out.writeLittleEndian(value, width / 8);
    }
  }

  @Override
  public Object show(Integer value) {
    return signed ? (long) value : Integer.toUnsignedLong(value);
  }
}
