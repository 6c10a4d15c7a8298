package dsotool.protocol.wire;

/** Every type that is not a {@link Layout}. */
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

  /** The end of most {@link #fill}s. */
  final T written(BitWriter out, T value) {
    try {
      write(out, value);
    } catch (IllegalArgumentException tooLarge) {
      throw new MalformedException(String.valueOf(tooLarge.getMessage()));
    }
    return value;
  }
}
