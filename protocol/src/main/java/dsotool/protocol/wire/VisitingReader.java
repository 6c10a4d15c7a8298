package dsotool.protocol.wire;

/** A reader that tells a visitor of each field. It does not say where reading failed. */
final class VisitingReader extends BitReader {
  private final FieldVisitor visitor;

  VisitingReader(Bits bits, FieldVisitor visitor) {
    super(bits);
    this.visitor = visitor;
  }

  @Override
  public <T> T read(String name, Type<T> type) {
    if (type instanceof Whole whole) {
      int number = whole.readInt(this);
      visitor.number(name, whole.meaning(), whole.widen(number));
      @SuppressWarnings("unchecked") // A Whole is a type of Integer.
      T value = (T) Integer.valueOf(number);
      return value;
    }
    Shape shape = type.shape();
    if (shape == Shape.RECORD || shape == Shape.LIST) {
      visitor.open(name, shape, type.privacy(), position());
      T value = type.read(this);
      visitor.close(position());
      return value;
    }
    T value = type.read(this);
    visitor.value(name, type.privacy(), type.meaning(), type.show(value));
    return value;
  }

  @Override
  <T> T readElement(int index, Type<T> type) {
    return read("", type);
  }

  @Override
  void note(String name, Object value) {
    visitor.label(name, value);
  }
}
