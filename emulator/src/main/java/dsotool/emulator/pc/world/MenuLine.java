package dsotool.emulator.pc.world;

import dsotool.db.quest.Quest;
import dsotool.db.quest.TaskOffer;
import org.jspecify.annotations.Nullable;

/**
 * One line of an NPC's menu.
 *
 * @param offer what the line takes up, for the kinds from {@link Kind#TALK} on
 */
public record MenuLine(Kind kind, Quest quest, @Nullable TaskOffer offer) {
  /** In the order of their numbers on the wire. */
  public enum Kind {
    QUEST,
    /** The NPC is whom a task must meet. */
    TARGET,
    TALK,
    DELIVER,
    PAY,
    DEFEND;

    @SuppressWarnings("EnumOrdinal") // The order is the wire's.
    public int wireNumber() {
      return ordinal();
    }
  }
}
