package dsotool.captures.traffic;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map that keeps only the entries that were used last, so that no file can make it grow. */
public final class LruMap<K, V> {
  private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
  private final int capacity;
  private final Consumer<V> evicted;

  public LruMap(int capacity, Consumer<V> evicted) {
    this.capacity = capacity;
    this.evicted = evicted;
  }

  public LruMap(int capacity) {
    this(capacity, value -> {});
  }

  public @Nullable V get(K key) {
    return entries.get(key);
  }

  public V obtain(K key, Supplier<V> maker) {
    V value = entries.get(key);
    if (value == null) {
      value = maker.get();
      put(key, value);
    }
    return value;
  }

  public void put(K key, V value) {
    entries.put(key, value);
    if (entries.size() > capacity) {
      evictEldest();
    }
  }

  public @Nullable V remove(K key) {
    return entries.remove(key);
  }

  /** Evicts everything, starting with what was used longest ago. */
  public void evictAll() {
    while (!entries.isEmpty()) {
      evictEldest();
    }
  }

  private void evictEldest() {
    Iterator<V> values = entries.values().iterator();
    V eldest = values.next();
    values.remove();
    evicted.accept(eldest);
  }
}
