package dsotool.db.social;

import dsotool.db.template.Stack;
import dsotool.db.template.Template;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A row of {@code _Template_Achievements}. The names that it refers to are in lower case.
 *
 * @param subjects what counts towards it; if there are none, anything of its type does
 * @param title as {@code UnlocksTitle} has it; empty if it unlocks none
 */
public record Achievement(
    String id,
    Type type,
    List<String> subjects,
    int amount,
    List<String> prerequisites,
    int points,
    boolean forAccount,
    String title,
    Optional<Stack> reward)
    implements Template {
  /** The types whose meaning is known. */
  public enum Type {
    KILL,
    ENTER_MAP,
    QUEST,
    INTERACT,
    PICK_UP,
    USE,
    CLASS_LEVEL,
    UNLOCK_ACHIEVEMENTS,
    POINTS
  }

  public String key() {
    return id.toLowerCase(Locale.ROOT);
  }
}
