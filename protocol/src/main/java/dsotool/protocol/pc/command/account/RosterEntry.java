package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;

import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.wire.Layout;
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

  public static final Layout<RosterEntry> LAYOUT =
      f ->
          new RosterEntry(
              f.field("name", GameTypes.PERSONAL_TEXT, RosterEntry::name),
              f.field("map", STR, RosterEntry::map),
              f.field("characterClass", U32, RosterEntry::characterClass),
              f.field("gender", U32, RosterEntry::gender),
              f.field("style", Style.LAYOUT, RosterEntry::style),
              f.field("characterId", GameTypes.CHARACTER_ID, RosterEntry::characterId),
              f.field("unknownA", U32, RosterEntry::unknownA),
              f.field("andermant", U32, RosterEntry::andermant),
              f.field("gold", U64, RosterEntry::gold),
              f.field("experience", U32, RosterEntry::experience),
              f.field("level", U32, RosterEntry::level),
              f.field("matrix", F32.times(16), RosterEntry::matrix),
              f.field("flags", BIT.times(2), RosterEntry::flags));
}
