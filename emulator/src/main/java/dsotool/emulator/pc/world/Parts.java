package dsotool.emulator.pc.world;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.pc.world.key.Key;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * A character at one moment: an immutable value under each key. What differs by equals is saved.
 */
public record Parts(Map<Key<?>, Object> values) {
  public static final Parts NONE = new Parts(Map.of());

  @SuppressWarnings("unchecked") // Only with() stores, and its types agree.
  public <T> T get(Key<T> key) {
    return (T) requireNonNull(values.get(key), key::toString);
  }

  public <T> Parts with(Key<T> key, T value) {
    Map<Key<?>, Object> changed = new HashMap<>(values);
    changed.put(key, value);
    return new Parts(Collections.unmodifiableMap(changed));
  }
}
