package dsotool.protocol.wire;

/**
 * Every type that is not a {@link Layout}. Calls through a class are cheaper than through an
 * interface, and a listing makes tens of millions.
 */
abstract non-sealed class BuiltIn<T> implements Type<T> {
  private final Shape shape;
  private final Privacy privacy;
  private final Meaning meaning;

  BuiltIn() {
    this(Shape.VALUE);
  }

  BuiltIn(Shape shape) {
    this(shape, Privacy.PUBLIC, Meaning.PLAIN);
  }

  BuiltIn(Shape shape, Privacy privacy, Meaning meaning) {
    this.shape = shape;
    this.privacy = privacy;
    this.meaning = meaning;
  }

  @Override
  public abstract T read(BitReader in);

  /** Reads a value that has no fields, and tells the visitor of it. */
  T visit(BitReader in, String name, ValueVisitor visitor) {
    T value = read(in);
    visitor.value(name, privacy, meaning, show(value));
    return value;
  }

  @Override
  public Object show(T value) {
    return value;
  }

  @Override
  public final Shape shape() {
    return shape;
  }

  @Override
  public final Privacy privacy() {
    return privacy;
  }

  @Override
  public final Meaning meaning() {
    return meaning;
  }
}
