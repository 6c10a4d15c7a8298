package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.key.Key;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What features keep with an actor or a map for as long as it is there. None of it is saved. */
public final class Attachments {
  private final Map<Key<?>, Object> values = new HashMap<>();

  @SuppressWarnings("unchecked") // Only this class stores, and its types agree.
  public <T> @Nullable T find(Key<T> key) {
    return (T) values.get(key);
  }

  public <T> T get(Key<T> key, Supplier<T> initial) {
    T value = find(key);
    if (value == null) {
      value = initial.get();
      put(key, value);
    }
    return value;
  }

  public <T> void put(Key<T> key, T value) {
    values.put(key, value);
  }
}
