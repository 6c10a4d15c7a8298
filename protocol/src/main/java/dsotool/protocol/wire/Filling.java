package dsotool.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Takes the values from a map, as the field view shows them, and puts them on the wire. */
final class Filling<R> implements Fields<R> {
  private final BitWriter out;
  private final Map<String, @Nullable Object> unused;
  private final List<String> names = new ArrayList<>();

  private Filling(BitWriter out, @Nullable Object shown) {
    this.out = out;
    unused = Shown.record(shown);
  }

  static <R> R fill(Layout<R> layout, BitWriter out, @Nullable Object shown) {
    Filling<R> filling = new Filling<>(out, shown);
    R value = layout.describe(filling);
    // The view puts a name such as skillName beside an index that it could look up.
    filling.names.forEach(name -> filling.unused.remove(name + "Name"));
    if (!filling.unused.isEmpty()) {
      throw new MalformedException(
              "there is no such field here"
                  + (filling.names.isEmpty() ? "" : ", only " + String.join(", ", filling.names)))
          .within(filling.unused.keySet().iterator().next());
    }
    return value;
  }

  @Override
  public <T> T field(String name, Type<T> type, Function<R, T> accessor) {
    return take(name, type);
  }

  @Override
  public int field(String name, IntType type, Function<R, Integer> accessor) {
    return take(name, type);
  }

  @Override
  public <T> T inline(Layout<T> layout, Function<R, T> accessor) {
    return describe(layout);
  }

  @Override
  public <T> @Nullable T optional(
      String name, Type<T> type, Function<R, @Nullable T> accessor, IntPredicate bitsLeft) {
    return when(unused.containsKey(name), name, type, accessor);
  }

  @Override
  public void note(String name, Object value) {
    unused.remove(name);
  }

  @Override
  public <T extends R> T variant(Class<T> subclass, Layout<T> layout) {
    return describe(layout);
  }

  @Override
  public <T> @Nullable T when(
      boolean present, String name, Type<T> type, Function<R, @Nullable T> accessor) {
    return present ? take(name, type) : null;
  }

  @Override
  public <T> void constant(String name, Type<T> type, T expected) {
    take(name, type.orElse(expected));
  }

  @Override
  public void constant(String name, IntType type, int expected) {
    take(name, type.orElse(expected));
  }

  @SuppressWarnings("unchecked") // Filling never looks at a record, so one serves every layout.
  private <T> T describe(Layout<T> layout) {
    return layout.describe((Fields<T>) this);
  }

  private <T> T take(String name, Type<T> type) {
    names.add(name);
    try {
      return type.fill(out, unused.remove(name));
    } catch (MalformedException e) {
      throw e.within(name);
    }
  }
}
