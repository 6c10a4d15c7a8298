package dsotool.protocol.wire;

/** A reader that tells visitors of each field. It does not say where reading failed. */
final class VisitingReader extends BitReader {
  private final OutlineVisitor outline;
  private final ValueVisitor values;

  /** Inside a record or a list that the visitor has declined. */
  private boolean quiet;

  VisitingReader(Bits bits, OutlineVisitor outline, ValueVisitor values) {
    super(bits);
    this.outline = outline;
    this.values = values;
  }

  @Override
  public <T> T read(String name, Type<T> type) {
    if (quiet) {
      return readUnnamed(type);
    }
    if (!(type instanceof BuiltIn<T> builtIn)) {
      return readParent(name, type, Shape.RECORD, Privacy.PUBLIC);
    }
    if (builtIn.shape() == Shape.RECORD || builtIn.shape() == Shape.LIST) {
      return readParent(name, type, builtIn.shape(), builtIn.privacy());
    }
    return builtIn.visit(this, name, values);
  }

  @Override
  int readWhole(String name, IntType type) {
    int number = readInt(type);
    if (!quiet) {
      values.number(name, type.meaning(), type.widen(number));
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
      outline.label(name, value);
    }
  }

  private <T> T readParent(String name, Type<T> type, Shape shape, Privacy privacy) {
    quiet = !outline.open(name, shape, privacy, position());
    T value = readUnnamed(type);
    if (!quiet) {
      outline.close(position());
    }
    quiet = false;
    return value;
  }
}
