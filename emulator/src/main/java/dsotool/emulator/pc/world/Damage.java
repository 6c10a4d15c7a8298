package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import java.util.List;
import java.util.Set;

/**
 * Harm that someone did.
 *
 * @param amount what it took of shield and health
 * @param style how the client draws the number; empty for the usual way
 */
public record Damage(
    Actor attacker,
    Actor victim,
    int amount,
    List<DamageType> types,
    Set<Mark> marks,
    String style) {
  public enum Mark {
    CRITICAL,
    BLOCKED,
    /** The victim could not be harmed. */
    IMMUNE
  }

  public boolean is(Mark mark) {
    return marks.contains(mark);
  }
}
