package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.value.Style;
import java.util.List;

/**
 * One character on the selection screen.
 *
 * @param map where it last played
 * @param andermant the account's, so equal in all entries
 * @param gold grows with the level; that it is gold is a guess
 */
public record RosterEntry(
    String name,
    String map,
    int characterClass,
    int gender,
    Style style,
    int characterId,
    int unknownA,
    int andermant,
    long gold,
    int experience,
    int level,
    List<Float> matrix,
    List<Boolean> flags) {
  /** Turns the model to face the camera. */
  public static final List<Float> HALF_TURN =
      List.of(-1f, 0f, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 0f, -1f, 0f, 0f, 0f, 0f, 1f);
}
