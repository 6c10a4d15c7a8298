package dsotool.emulator.pc.features.quests;

import dsotool.emulator.pc.world.key.Key;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The quests that are accepted and not yet closed, by their keys. */
record RunningQuests(SortedMap<String, Progress> byQuest) {
  static final Key<RunningQuests> KEY = new Key<>("running quests");

  /** Null takes it out. */
  RunningQuests with(String quest, @Nullable Progress progress) {
    SortedMap<String, Progress> changed = new TreeMap<>(byQuest);
    changed.compute(quest, (unused, old) -> progress);
    return new RunningQuests(Collections.unmodifiableSortedMap(changed));
  }
}
