package dsotool.protocol.wire;

/** A whole number of up to four bytes. */
final class Whole extends BuiltIn<Integer> {
  private final int byteCount;
  private final boolean signed;
  private final boolean bigEndian;

  Whole(int byteCount, boolean signed, boolean bigEndian) {
    this(byteCount, signed, bigEndian, Meaning.PLAIN);
  }

  private Whole(int byteCount, boolean signed, boolean bigEndian, Meaning meaning) {
    super(Shape.VALUE, Privacy.PUBLIC, meaning);
    this.byteCount = byteCount;
    this.signed = signed;
    this.bigEndian = bigEndian;
  }

  /** Ticks and actors are in every Move, so they get no wrapper to pass through. */
  @Override
  public Type<Integer> standingFor(Meaning other) {
    return new Whole(byteCount, signed, bigEndian, other);
  }

  @Override
  public Integer read(BitReader in) {
    return readInt(in);
  }

  int readInt(BitReader in) {
    return narrow((int) (bigEndian ? in.readBigEndian(byteCount) : in.readLittleEndian(byteCount)));
  }

  @Override
  public void write(BitWriter out, Integer value) {
    if (narrow(value) != value) {
      throw new IllegalArgumentException(value + " does not fit in " + 8 * byteCount + " bits");
    }
    if (bigEndian) {
      out.writeBigEndian(value, byteCount);
    } else {
      out.writeLittleEndian(value, byteCount);
    }
  }

  @Override
  public Object show(Integer value) {
    return widen(value);
  }

  long widen(int value) {
    return signed ? value : Integer.toUnsignedLong(value);
  }

  private int narrow(int value) {
    int spare = 32 - 8 * byteCount;
    return signed ? value << spare >> spare : value << spare >>> spare;
  }
}
