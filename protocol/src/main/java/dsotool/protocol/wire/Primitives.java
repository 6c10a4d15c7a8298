package dsotool.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The classes behind {@link Types}, but for {@link IntType}. */
final class Primitives {
  private Primitives() {}

  static final class Bit extends BuiltIn<Boolean> {
    @Override
    public Boolean fill(BitWriter out, @Nullable Object shown) {
      return written(out, Shown.truth(shown));
    }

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
    public Long fill(BitWriter out, @Nullable Object shown) {
      BigInteger value = Shown.whole(shown);
      if (value.bitLength() > (value.signum() < 0 ? 63 : 64)) {
        throw new MalformedException(value + " does not fit in 64 bits");
      }
      return written(out, value.longValue());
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
    private static final Pattern NAN_WITH_BITS = Pattern.compile("NaN\\((\\p{XDigit}{8})\\)");

    /** What is no float at all often reads as NaN, and its bits must survive. */
    @Override
    public Object show(Float value) {
      int bits = Float.floatToRawIntBits(value);
      return bits == Float.floatToIntBits(value) ? value : "NaN(%08x)".formatted(bits);
    }

    @Override
    public Float fill(BitWriter out, @Nullable Object shown) {
      Matcher nan = NAN_WITH_BITS.matcher(String.valueOf(shown));
      if (nan.matches()) {
        return written(out, Float.intBitsToFloat(HexFormat.fromHexDigits(nan.group(1))));
      }
      float value = Float.parseFloat(Shown.real(shown));
      if (shown instanceof Number && Float.isInfinite(value) && !(shown instanceof Float)) {
        throw Shown.isNot(shown, "within the range of an f32");
      }
      return written(out, value);
    }

    @Override
    public Float read(BitReader in) {
      return Float.intBitsToFloat(in.readInt(Types.I32));
    }

    @Override
    public void write(BitWriter out, Float value) {
      Types.I32.writeInt(out, Float.floatToRawIntBits(value));
    }
  }

  static final class WideReal extends BuiltIn<Double> {
    @Override
    public Double read(BitReader in) {
      return Double.longBitsToDouble(in.readLittleEndian(8));
    }

    @Override
    public void write(BitWriter out, Double value) {
      out.writeLittleEndian(Double.doubleToRawLongBits(value), 8);
    }

    @Override
    public Double fill(BitWriter out, @Nullable Object shown) {
      return written(out, Double.parseDouble(Shown.real(shown)));
    }
  }

  static final class Blob extends BuiltIn<Bits> {
    @Override
    public Bits fill(BitWriter out, @Nullable Object shown) {
      return written(out, Shown.bytes(shown));
    }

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
    public String fill(BitWriter out, @Nullable Object shown) {
      String text = Shown.text(shown);
      if (text.contains("\uFFFD")) {
        throw new MalformedException(
            "it had bytes that are no UTF-8, which a text cannot keep. Give the field the type"
                + " blob");
      }
      return written(out, text);
    }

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
    public Bits fill(BitWriter out, @Nullable Object shown) {
      return written(out, Shown.bytes(shown));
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
    public Bits fill(BitWriter out, @Nullable Object shown) {
      Bits bytes = Shown.bytes(shown);
      if (bytes.byteCount() != (length + 7) / 8) {
        throw Shown.isNot(shown, length + " bits long");
      }
      return written(out, Bits.of(bytes.bytes, length));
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
