package dsotool.emulator.pc.world.item;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Numbers one character's items. The client files items by the low half of their ids, and may still
 * hold those of the last map, so a character's maps use the two halves of that range in turn.
 */
public final class ItemIds {
  private static final int HALF = 0x8000;

  /** Starts each character elsewhere, so that one that follows another hardly meets its ids. */
  private static final int SPACING = 1021;

  private final int prefix;
  private int last;

  private ItemIds(int characterId, int half) {
    prefix = (characterId & 0x7FFF) << 16 | half;
    last = Math.floorMod(characterId * SPACING, HALF);
  }

  /** Goes on in the half that the items are in. */
  public ItemIds(int characterId, List<Held> existing) {
    this(characterId, halfOf(existing));
  }

  /** The same items, with ids for the next map. */
  public static List<Held> renumber(int characterId, List<Held> items) {
    ItemIds ids = new ItemIds(characterId, HALF ^ halfOf(items));
    Set<Integer> oldSlots =
        items.stream().map(held -> held.item().id() & 0xFFFF).collect(Collectors.toSet());
    return items.stream()
        .map(
            held ->
                new Held(
                    held.item()
                        .with(ids.next(id -> oldSlots.contains(id & 0xFFFF)), held.item().amount()),
                    held.place()))
        .toList();
  }

  /** The next id that {@code inUse} does not claim. */
  public int next(IntPredicate inUse) {
    do {
      last = last % (HALF - 2) + 1;
    } while (inUse.test(prefix | last));
    return prefix | last;
  }

  private static int halfOf(List<Held> items) {
    return items.isEmpty() ? 0 : items.get(0).item().id() & HALF;
  }
}
