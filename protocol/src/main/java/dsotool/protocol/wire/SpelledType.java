package dsotool.protocol.wire;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Another type that the field view shows as a text, such as an address. */
final class SpelledType<T> extends BuiltIn<T> {
  private final Type<T> wire;
  private final Function<T, String> view;
  private final Function<String, T> parse;

  SpelledType(Type<T> wire, Function<T, String> view, Function<String, T> parse) {
    super(wire.shape(), wire.privacy(), wire.meaning());
    this.wire = wire;
    this.view = view;
    this.parse = parse;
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
    try {
      return written(out, parse.apply(Shown.text(shown)));
    } catch (IllegalArgumentException e) {
      throw Shown.isNot(shown, "written as decode shows it");
    }
  }

  @Override
  public Object show(T value) {
    return view.apply(value);
  }
}
