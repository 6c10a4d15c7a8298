package dsotool.emulator.pc.features.quests;

import dsotool.emulator.pc.world.key.Key;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What lies behind a character. It is a part of its own, since it is large and seldom changes.
 *
 * @param byQuest when each quest was last handed in, by its key
 * @param chapters those that are begun, in lower case
 */
record ClosedQuests(Map<String, Instant> byQuest, Set<String> chapters) {
  static final Key<ClosedQuests> KEY = new Key<>("closed quests");

  /** Null takes it out. */
  ClosedQuests with(String quest, @Nullable Instant when) {
    Map<String, Instant> changed = new HashMap<>(byQuest);
    changed.compute(quest, (unused, old) -> when);
    return new ClosedQuests(Map.copyOf(changed), chapters);
  }

  ClosedQuests withChapter(String chapter) {
    return new ClosedQuests(
        byQuest,
        Stream.concat(chapters.stream(), Stream.of(chapter))
            .collect(Collectors.toUnmodifiableSet()));
  }
}
