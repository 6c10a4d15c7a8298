package dsotool.protocol.wire;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Another type's bits in a different Java value. */
final class MappedType<W, T> extends BuiltIn<T> {
  private final Type<W> wire;
  private final Function<W, T> fromWire;
  private final Function<T, W> toWire;

  MappedType(Type<W> wire, Function<W, T> fromWire, Function<T, W> toWire) {
    super(wire.shape(), wire.privacy(), wire.meaning());
    this.wire = wire;
    this.fromWire = fromWire;
    this.toWire = toWire;
  }

  @Override
  public T read(BitReader in) {
    return fromWire.apply(in.readUnnamed(wire));
  }

  @Override
  public void write(BitWriter out, T value) {
    wire.write(out, toWire.apply(value));
  }

  @Override
  public Object show(T value) {
    return wire.show(toWire.apply(value));
  }

  @Override
  public T fill(BitWriter out, @Nullable Object shown) {
    return fromWire.apply(wire.fill(out, shown));
  }
}
