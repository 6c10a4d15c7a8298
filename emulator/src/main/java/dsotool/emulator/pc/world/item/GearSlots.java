package dsotool.emulator.pc.world.item;

import dsotool.db.sheet.Grip;
import dsotool.db.template.Item;
import dsotool.db.template.SlotType;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Which slots take which items. The numbers are the client's, as other emulators found them. */
public final class GearSlots {
  public static final int RIGHT_HAND = 5;
  public static final int LEFT_HAND = 6;

  /** The essence that is in use. The next slot holds a spare one, which does nothing. */
  public static final int ESSENCE = 35;

  public static final int SPARE_ESSENCE = 36;

  private static final int LAST_VISIBLE = 7;

  private GearSlots() {}

  /** Whether what is worn there shows on the body. */
  public static boolean isVisible(int slot) {
    return slot <= LAST_VISIBLE;
  }

  /** The slots at which an item may be placed, lowest first. */
  static List<Integer> choicesFor(Item template) {
    return template.isTwoHanded()
        ? List.of(RIGHT_HAND)
        : template.slots().stream().flatMap(type -> slotsOf(type).boxed()).sorted().toList();
  }

  /** The cells that an item at this place fills. */
  static List<Place> filledBy(Item template, Place place) {
    return place.storage() == Storage.WORN && template.isTwoHanded()
        ? List.of(place, Place.worn(LEFT_HAND))
        : List.of(place);
  }

  /** Only what is used up comes in stacks. */
  public static int stackLimit(Item template) {
    if (template.isGear()) {
      return 1;
    }
    return template.maxStack() > 0 ? template.maxStack() : Rules.MAX_STACK;
  }

  /** A weapon that fills both hands is large, and leaves no off hand. */
  public static Set<Grip> gripsOf(List<Inventory.Worn> gear) {
    Set<Grip> grips = EnumSet.noneOf(Grip.class);
    for (Inventory.Worn worn : gear) {
      if (worn.slot() == RIGHT_HAND) {
        grips.add(worn.template().isTwoHanded() ? Grip.LARGE_WEAPON : Grip.SMALL_WEAPON);
      } else if (worn.slot() == LEFT_HAND) {
        grips.add(Grip.OFFHAND);
      }
    }
    return grips;
  }

  private static IntStream slotsOf(SlotType type) {
    return switch (type) {
      case HELMET -> IntStream.of(0);
      case SHOULDER -> IntStream.of(1);
      case TORSO -> IntStream.of(2);
      case GLOVES -> IntStream.of(3);
      case BOOTS -> IntStream.of(4);
      case RIGHT_HAND -> IntStream.of(RIGHT_HAND);
      case LEFT_HAND -> IntStream.of(LEFT_HAND);
      case CLOAK -> IntStream.of(7);
      case RING -> IntStream.of(8, 9);
      case AMULET -> IntStream.of(10);
      case BELT -> IntStream.of(11);
      case WEAPON_MOD -> IntStream.of(12);
      case RUNE_TRINKET -> IntStream.rangeClosed(13, 19);
      case JEWEL_TRINKET -> IntStream.rangeClosed(20, 22);
      case EMBLEM -> IntStream.of(23);
      case ANCIENT_TRINKET -> IntStream.of(24);
      case MERCENARY_AMULET -> IntStream.of(25);
      case MERCENARY_CLOAK -> IntStream.of(26);
      case MERCENARY_BELT -> IntStream.of(27);
      case AMMO -> IntStream.of(ESSENCE, SPARE_ESSENCE);
      case CONSUMABLE -> IntStream.rangeClosed(37, 40);
    };
  }
}
