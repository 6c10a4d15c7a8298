package dsotool.protocol.wire;

import java.util.function.Function;

/** Another type's bits with a different Java value, view, privacy or meaning. */
record MappedType<W, T>(
    Type<W> wire,
    Function<W, T> fromWire,
    Function<T, W> toWire,
    Function<T, Object> view,
    Privacy privacy,
    Meaning meaning)
    implements Type<T> {
  @Override
  public T read(BitReader in) {
    return fromWire.apply(wire.read(in));
  }

  @Override
  public void write(BitWriter out, T value) {
    wire.write(out, toWire.apply(value));
  }

  @Override
  public Object show(T value) {
    return view.apply(value);
  }

  @Override
  public Shape shape() {
    return wire.shape();
  }
}
