package dsotool.protocol.wire;

import org.jspecify.annotations.Nullable;

/** Another type with a different privacy, meaning or default. */
final class MarkedType<T> extends BuiltIn<T> {
  private final Type<T> wire;
  private final @Nullable T preset;

  /** A null {@code preset} keeps the other type's. */
  MarkedType(Type<T> wire, Privacy privacy, Meaning meaning, @Nullable T preset) {
    super(wire.shape(), privacy, meaning);
    this.wire = wire;
    this.preset = preset;
  }

  @Override
  public T read(BitReader in) {
    return in.readUnnamed(wire);
  }

  @Override
  public void write(BitWriter out, T value) {
    wire.write(out, value);
  }

  @Override
  public T fill(BitWriter out, @Nullable Object shown) {
    return shown == null && preset != null ? written(out, preset) : wire.fill(out, shown);
  }

  @Override
  public Object show(T value) {
    return wire.show(value);
  }
}
