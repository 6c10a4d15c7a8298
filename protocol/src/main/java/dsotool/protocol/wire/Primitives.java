package dsotool.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;

/** The classes behind {@link Types}, but for {@link IntType}. */
final class Primitives {
  private Primitives() {}

  static final class Bit extends BuiltIn<Boolean> {
    @Override
    public Boolean read(BitReader in) {
      return in.readSmall(1) == 1;
    }

    @Override
    public void write(BitWriter out, Boolean set) {
      out.writeSmall(set ? 1 : 0, 1);
    }
  }

  /** Held in a {@code long} bit for bit, and shown unsigned. */
  static final class Wide extends BuiltIn<Long> {
    private final boolean bigEndian;

    Wide(boolean bigEndian) {
      this.bigEndian = bigEndian;
    }

    @Override
    public Long read(BitReader in) {
      return bigEndian ? in.readBigEndian(8) : in.readLittleEndian(8);
    }

    @Override
    public void write(BitWriter out, Long value) {
      out.writeLittleEndian(bigEndian ? Long.reverseBytes(value) : value, 8);
    }

    @Override
    public Object show(Long value) {
      return value >= 0 ? value : new BigInteger(Long.toUnsignedString(value));
    }
  }

  static final class Real extends BuiltIn<Float> {
    @Override
    public Float read(BitReader in) {
      return Float.intBitsToFloat(in.readInt(Types.I32));
    }

    @Override
    public void write(BitWriter out, Float value) {
      Types.I32.writeInt(out, Float.floatToRawIntBits(value));
    }
  }

  static final class Blob extends BuiltIn<Bits> {
    @Override
    public Bits read(BitReader in) {
      return in.readBits(8 * in.readInt(Types.U16));
    }

    @Override
    public void write(BitWriter out, Bits bytes) {
      Types.U16.writeInt(out, bytes.byteCount());
      out.write(bytes);
    }
  }

  static final class Text extends BuiltIn<String> {
    private final Blob blob = new Blob();

    @Override
    public String read(BitReader in) {
      return in.readText(in.readInt(Types.U16));
    }

    @Override
    public void write(BitWriter out, String text) {
      blob.write(out, Bits.of(text.getBytes(UTF_8)));
    }
  }

  static final class Rest extends BuiltIn<Bits> {
    Rest(Shape shape) {
      super(shape);
    }

    @Override
    public Bits read(BitReader in) {
      return in.readBits(in.remaining());
    }

    @Override
    public void write(BitWriter out, Bits bits) {
      out.write(bits);
    }
  }

  static final class Padded extends BuiltIn<Bits> {
    private final int length;

    Padded(int length) {
      this.length = length;
    }

    @Override
    public Bits read(BitReader in) {
      Bits bits = in.readBits(length);
      in.skip(-length & 7);
      return bits;
    }

    @Override
    public void write(BitWriter out, Bits bits) {
      out.write(bits);
      out.writeSmall(0, -length & 7);
    }
  }
}
