package dsotool.protocol.pc.value;

import dsotool.protocol.pc.layout.Inline;

/**
 * What a player's body looks like.
 *
 * @param characterClass 0 warrior, 1 mage, 2 ranger, 3 dwarf, 4 niwalk
 * @param gender 0 or 1; that 0 is male is a guess
 */
public record Look(int characterClass, int gender, @Inline Style style) {}
