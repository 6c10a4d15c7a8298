package dsotool.protocol.wire;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The primitive wire types. The game's numbers are little-endian; most of RakNet's are not. */
public final class Types {
  public static final Type<Boolean> BIT = new Bit();

  public static final Whole U8 = new Whole(8, false, false);
  public static final Whole I8 = new Whole(8, true, false);
  public static final Whole U16 = new Whole(16, false, false);
  public static final Whole I16 = new Whole(16, true, false);
  public static final Whole U24 = new Whole(24, false, false);

  /** Held in an {@code int} bit for bit, and shown unsigned. */
  public static final Whole U32 = new Whole(32, false, false);

  public static final Whole I32 = new Whole(32, true, false);
  public static final Whole U16BE = new Whole(16, false, true);
  public static final Whole U32BE = new Whole(32, false, true);

  public static final Type<Long> U64 =
      Types.<Long>primitive(
              in -> in.readLittleEndian(8), (out, value) -> out.writeLittleEndian(value, 8))
          .shownAs(Types::unsigned);
  public static final Type<Long> U64BE =
      Types.<Long>primitive(in -> in.readBigEndian(8), (out, value) -> out.writeBigEndian(value, 8))
          .shownAs(Types::unsigned);

  public static final Type<Float> F32 = new Real();

  /** A {@code u16} byte count, then the bytes. */
  public static final Type<Bits> BLOB =
      primitive(
          in -> in.readBits(8 * in.readInt(U16)),
          (out, value) -> {
            U16.write(out, value.byteCount());
            out.write(value);
          });

  /** A blob of UTF-8. */
  public static final Type<String> STR =
      BLOB.map(
              blob -> new String(blob.bytes, StandardCharsets.UTF_8),
              text -> Bits.of(text.getBytes(StandardCharsets.UTF_8)))
          .shownAs(text -> text);

  /** All that is left, where that is the layout's intent. */
  public static final Type<Bits> REST =
      primitive(in -> in.readBits(in.remaining()), BitWriter::write);

  /** All that is left, because nobody knows its layout. It is kept, and the view says so. */
  public static final Type<Bits> UNDECODED =
      new Primitive<>(REST::read, REST::write, Shape.UNDECODED);

  private Types() {}

  /** An unsigned number of fewer than eight bits. */
  public static Whole small(int width) {
    return new Whole(width, false, true);
  }

  /** So many bits, followed by zeros up to a whole number of bytes. */
  public static Type<Bits> padded(int length) {
    return new Padded(length);
  }

  private static <T> Type<T> primitive(
      Function<BitReader, T> reader, BiConsumer<BitWriter, T> writer) {
    return new Primitive<>(reader, writer, Shape.VALUE);
  }

  private static Object unsigned(long value) {
    return value >= 0 ? (Object) value : new BigInteger(Long.toUnsignedString(value));
  }

  private static final class Primitive<T> extends BuiltIn<T> {
    private final Function<BitReader, T> reader;
    private final BiConsumer<BitWriter, T> writer;

    Primitive(Function<BitReader, T> reader, BiConsumer<BitWriter, T> writer, Shape shape) {
      super(shape);
      this.reader = reader;
      this.writer = writer;
    }

    @Override
    public T read(BitReader in) {
      return reader.apply(in);
    }

    @Override
    public void write(BitWriter out, T value) {
      writer.accept(out, value);
    }
  }

  private static final class Bit extends BuiltIn<Boolean> {
    Bit() {
      super(Shape.VALUE);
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

  private static final class Real extends BuiltIn<Float> {
    Real() {
      super(Shape.VALUE);
    }

    @Override
    public Float read(BitReader in) {
      return Float.intBitsToFloat(in.readInt(I32));
    }

    @Override
    public void write(BitWriter out, Float value) {
      I32.writeInt(out, Float.floatToRawIntBits(value));
    }
  }

  private static final class Padded extends BuiltIn<Bits> {
    private final int length;

    Padded(int length) {
      super(Shape.VALUE);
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
