package dsotool.protocol.time;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** A {@link Rate} for each source. The sources heard from least lately are forgotten first. */
public final class RateByKey<K> {
  private static final int MAX_KEYS = 4096;

  private final Map<K, Rate> rates = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
  private final Function<K, Rate> rateFor;

  public RateByKey(Function<K, Rate> rateFor) {
    this.rateFor = rateFor;
  }

  public boolean take(K key, long now) {
    boolean allowed = rates.computeIfAbsent(key, rateFor).take(now);
    if (rates.size() > MAX_KEYS) {
      rates.remove(rates.keySet().iterator().next());
    }
    return allowed;
  }
}
