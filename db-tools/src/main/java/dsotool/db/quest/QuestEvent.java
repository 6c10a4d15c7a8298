package dsotool.db.quest;

import java.util.List;

/**
 * Something that a task waits for, and what follows from it.
 *
 * @param value whom or what it must concern, in lower case
 * @param fails whether it makes the quest fail
 */
public record QuestEvent(
    Type type,
    String value,
    List<Guard> guards,
    List<Return> returns,
    List<Drop> drops,
    List<Summons> spawns,
    boolean fails) {

  public enum Type {
    KILL,
    ENCOUNTER,
    COLLECT,
    INTERACT,
    TALK,
    DELIVER,
    TRIGGER,
    REGION_CLEARED,
    CRAFTING,
    HOLD_GROUND_SUCCEEDED,
    HOLD_GROUND_FAILED,
    PAY,
    VICTORY,
    BATTLE,
    OTHER
  }

  /** Adds to a counter. */
  public record Return(String counter, int amount) {}

  /** With {@code intoBag} it is not dropped on the ground, and counts at once. */
  public record Drop(String item, int amount, double chance, boolean intoBag) {}

  /** A creature at a spawn point. A level of 0 is the map's. */
  public record Summons(String creature, String location, int level) {}

  public boolean raises(String counter) {
    return returns.stream().anyMatch(each -> each.counter.equals(counter));
  }
}
