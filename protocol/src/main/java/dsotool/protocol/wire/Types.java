package dsotool.protocol.wire;

/** The primitive wire types. The game's numbers are little-endian; most of RakNet's are not. */
public final class Types {
  public static final Type<Boolean> BIT = new Primitives.Bit();

  public static final IntType U8 = new IntType(8, false, false);
  public static final IntType I8 = new IntType(8, true, false);
  public static final IntType U16 = new IntType(16, false, false);
  public static final IntType I16 = new IntType(16, true, false);
  public static final IntType U24 = new IntType(24, false, false);

  /** Held in an {@code int} bit for bit, and shown unsigned. */
  public static final IntType U32 = new IntType(32, false, false);

  public static final IntType I32 = new IntType(32, true, false);
  public static final IntType U16BE = new IntType(16, false, true);
  public static final IntType U32BE = new IntType(32, false, true);

  public static final Type<Long> U64 = new Primitives.Wide(false);
  public static final Type<Long> U64BE = new Primitives.Wide(true);
  public static final Type<Float> F32 = new Primitives.Real();
  public static final Type<Double> F64 = new Primitives.WideReal();

  /** A {@code u16} byte count, then the bytes. */
  public static final Type<Bits> BLOB = new Primitives.Blob();

  /** A blob of UTF-8. */
  public static final Type<String> STR = new Primitives.Text();

  /** All that is left, where that is the layout's intent. */
  public static final Type<Bits> REST = new Primitives.Rest(Shape.VALUE);

  /** All that is left, because nobody knows its layout. It is kept, and the view says so. */
  public static final Type<Bits> UNDECODED = new Primitives.Rest(Shape.UNDECODED);

  private Types() {}

  /** An unsigned number of fewer than eight bits. */
  public static IntType small(int width) {
    return new IntType(width, false, true);
  }

  /** So many bits, followed by zeros up to a whole number of bytes. */
  public static Type<Bits> padded(int length) {
    return new Primitives.Padded(length);
  }
}
