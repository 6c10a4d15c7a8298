package dsotool.emulator.pc.features.rewards;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.item.OwnedItem;

/**
 * Something on the ground. Only the player for whom it fell sees it.
 *
 * @param item for coins, a stack of that much copper
 */
record Drop(OwnedItem item, Point position, boolean isCoins) {}
