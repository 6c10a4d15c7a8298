package dsotool.db.map;

import dsotool.db.template.CharClass;
import dsotool.db.template.LevelRange;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A row of {@code _Template_Signal}: a happening, and the conditions under which it counts. All
 * names are in lower case, and an empty set or a zero is no condition.
 *
 * @param subjects what the happening must concern, such as creatures' Ids
 * @param questsRunning accepted and not yet closed
 * @param tasksDone each as {@code quest:title}
 */
public record Signal(
    String id,
    Happening happening,
    Set<String> subjects,
    Set<String> maps,
    LevelRange levels,
    Set<CharClass> classes,
    int players,
    Condition eventsRunning,
    Condition mapsUnlocked,
    Condition questsRunning,
    Condition questsClosed,
    Condition tasksDone) {

  /** The values of {@code EventType} that a server can tell. */
  public enum Happening {
    PLAYER_ENTERED_MAP,
    PLAYER_ENTERED_MAP_ID,
    PLAYER_LEVEL_UP,
    PLAYER_HIT_TRIGGER,
    PLAYER_INTERACTED_PROP,
    PLAYER_KILLED_MONSTER,
    MONSTERS_ELIMINATED,
    MONSTERS_ELIMINATED_PERCENTAGE,
    PLAYER_OPENED_QUEST,
    PLAYER_CLOSED_QUEST,
    PLAYER_END_QUEST_TASK
  }

  /** A pair of columns: names that must all hold, and names of which none may. */
  public record Condition(Set<String> all, Set<String> none) {
    public boolean holds(Predicate<String> test) {
      return all.stream().allMatch(test) && none.stream().noneMatch(test);
    }
  }
}
