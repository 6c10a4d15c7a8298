package dsotool.emulator.pc.world;

import dsotool.emulator.pc.world.key.Key;
import java.util.Map;

/**
 * A character's own share of its money.
 *
 * @param gold in copper
 * @param andermantGained what it has earned less what it has spent since it was loaded. The balance
 *     is its account's, and is kept by the store alone
 * @param others the further currencies, as {@link Price} names them
 */
public record Purse(long gold, long andermantGained, Map<String, Long> others) {
  public static final Key<Purse> KEY = new Key<>("purse");
}
