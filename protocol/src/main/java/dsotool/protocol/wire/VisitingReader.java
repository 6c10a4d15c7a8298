package dsotool.protocol.wire;

/** A reader that tells a visitor of each field. It does not say where reading failed. */
final class VisitingReader extends BitReader {
  private final FieldVisitor visitor;

  /** Inside a record or a list that the visitor has declined. */
  private boolean quiet;

  VisitingReader(Bits bits, FieldVisitor visitor) {
    super(bits);
    this.visitor = visitor;
  }

  @Override
  public <T> T read(String name, Type<T> type) {
    if (quiet) {
      return readUnnamed(type);
    }
    if (type instanceof Whole whole) {
      @SuppressWarnings("unchecked") // A Whole is a type of Integer.
      T value = (T) Integer.valueOf(readWhole(name, whole));
      return value;
    }
    if (!(type instanceof BuiltIn<T> builtIn)) {
      return readParent(name, type, Shape.RECORD, Privacy.PUBLIC);
    }
    if (builtIn.shape() == Shape.RECORD || builtIn.shape() == Shape.LIST) {
      return readParent(name, type, builtIn.shape(), builtIn.privacy());
    }
    T value = builtIn.read(this);
    visitor.value(name, builtIn.privacy(), builtIn.meaning(), builtIn.show(value));
    return value;
  }

  @Override
  int readWhole(String name, Whole type) {
    int number = readInt(type);
    if (!quiet) {
      visitor.number(name, type.meaning(), type.widen(number));
    }
    return number;
  }

  @Override
  <T> T readElement(int index, Type<T> type) {
    return read("", type);
  }

  @Override
  void note(String name, Object value) {
    if (!quiet) {
      visitor.label(name, value);
    }
  }

  private <T> T readParent(String name, Type<T> type, Shape shape, Privacy privacy) {
    quiet = !visitor.open(name, shape, privacy, position());
    T value = readUnnamed(type);
    if (!quiet) {
      visitor.close(position());
    }
    quiet = false;
    return value;
  }
}
