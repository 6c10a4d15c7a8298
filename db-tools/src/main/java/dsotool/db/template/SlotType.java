package dsotool.db.template;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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

  private static final Map<String, SlotType> BY_NAME =
      Arrays.stream(values())
          .collect(Collectors.toMap(type -> type.name().replace("_", "") + "SLOT", type -> type));

  /** Reads a name such as {@code RightHandSlot}. */
  public static Optional<SlotType> parse(String word) {
    return Optional.ofNullable(BY_NAME.get(word.toUpperCase(Locale.ROOT)));
  }
}
