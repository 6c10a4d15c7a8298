package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.item.OwnedItem;

/**
 * Something on the ground. Only the player for whom it fell sees it.
 *
 * @param item for coins, a stack of that much copper
 * @param quest the key of the quest that dropped it; empty for loot
 */
public record Drop(OwnedItem item, Point position, Kind kind, String quest) {
  /** What picking it up does. */
  public enum Kind {
    GOES_TO_BAG,
    COINS,
    /** It acts or counts, and is gone. */
    USED_UP
  }
}
