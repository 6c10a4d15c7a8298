package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.wire.Layout;

/**
 * What a player's body looks like.
 *
 * @param characterClass 0 warrior, 1 mage, 2 ranger, 3 dwarf, 4 niwalk
 * @param gender 0 or 1; that 0 is male is a guess
 */
public record Look(int characterClass, int gender, Style style) {

  public static final Layout<Look> LAYOUT =
      f ->
          new Look(
              f.field("characterClass", U8, Look::characterClass),
              f.field("gender", U8, Look::gender),
              f.inline(Style.LAYOUT, Look::style));
}
