package dsotool.emulator.pc.features.achievements;

import dsotool.emulator.pc.world.key.Key;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** How far a character has come with each achievement that it has begun, by their keys. */
record Attainments(Map<String, State> byKey) {
  static final Key<Attainments> KEY = new Key<>("achievements");

  record State(int progress, Optional<Instant> earned) {
    static final State UNTOUCHED = new State(0, Optional.empty());
  }

  State of(String key) {
    return byKey.getOrDefault(key, State.UNTOUCHED);
  }

  boolean hasEarned(String key) {
    return of(key).earned.isPresent();
  }

  Attainments with(String key, State state) {
    Map<String, State> next = new HashMap<>(byKey);
    next.put(key, state);
    return new Attainments(Collections.unmodifiableMap(next));
  }
}
