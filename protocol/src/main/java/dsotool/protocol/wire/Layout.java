package dsotool.protocol.wire;

import org.jspecify.annotations.Nullable;

/**
 * The one description of a record's wire form. It names each field in wire order and builds the
 * record from what {@link Fields} hands back:
 *
 * <pre>{@code
 * Layout<Pong> LAYOUT = f -> new Pong(
 *     f.field("pingTime", U64BE, Pong::pingTime),
 *     f.field("time", U64BE, Pong::time));
 * }</pre>
 *
 * <p>When reading, a field's value comes from the wire; when writing, from the accessor. Either way
 * it is returned, so a conditional field is an ordinary {@code if}.
 */
@FunctionalInterface
public non-sealed interface Layout<R> extends Type<R> {
  R describe(Fields<R> f);

  @Override
  default R read(BitReader in) {
    return describe(in.asFields());
  }

  @Override
  default void write(BitWriter out, R value) {
    describe(new Fields.Writing<>(out, value));
  }

  @Override
  default R fill(BitWriter out, @Nullable Object shown) {
    return Filling.fill(this, out, shown);
  }

  @Override
  default Shape shape() {
    return Shape.RECORD;
  }
}
