package dsotool.protocol.wire;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Another type with a different view, privacy or meaning. */
final class ViewedType<T> extends BuiltIn<T> {
  private final Type<T> wire;
  private final @Nullable Function<T, Object> view;

  /** A null {@code view} keeps the other type's. */
  ViewedType(Type<T> type, @Nullable Function<T, Object> view, Privacy privacy, Meaning meaning) {
    super(type.shape(), privacy, meaning);
    if (type instanceof ViewedType<T> inner) {
      this.wire = inner.wire;
      this.view = view != null ? view : inner.view;
    } else {
      this.wire = type;
      this.view = view;
    }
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
  public Object show(T value) {
    return view != null ? view.apply(value) : wire.show(value);
  }
}
