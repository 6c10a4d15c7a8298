package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.key.Key;

/**
 * A character's own share of its money.
 *
 * @param gold in copper
 * @param andermantGained what it has earned less what it has spent since it was loaded. The balance
 *     is its account's, and is kept by the store alone
 */
public record Purse(long gold, long andermantGained) {
  public static final Key<Purse> KEY = new Key<>("purse");
}
