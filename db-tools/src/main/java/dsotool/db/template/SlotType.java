package dsotool.db.template;

import dsotool.db.grammar.Tokens;
import java.util.Optional;
import java.util.function.Function;

/** A kind of place to wear an item. The wire numbers the places themselves, in another order. */
public enum SlotType {
  HELMET,
  SHOULDER,
  TORSO,
  GLOVES,
  BOOTS,
  RIGHT_HAND,
  LEFT_HAND,
  RING,
  AMULET,
  BELT,
  WEAPON_MOD,
  AMMO,
  CLOAK,
  CONSUMABLE,
  RUNE_TRINKET,
  JEWEL_TRINKET,
  EMBLEM,
  ANCIENT_TRINKET,
  MERCENARY_AMULET,
  MERCENARY_BELT,
  MERCENARY_CLOAK;

  private static final Function<String, Optional<SlotType>> WORDS =
      Tokens.vocabulary(values(), "Slot");

  /** Reads a name such as {@code RightHandSlot}. */
  public static Optional<SlotType> parse(String word) {
    return WORDS.apply(word);
  }
}
