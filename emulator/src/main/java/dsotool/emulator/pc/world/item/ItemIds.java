package dsotool.emulator.pc.world.item;

import java.util.List;
import java.util.function.IntPredicate;

/** Numbers one character's items. The character's own id in the top half keeps players apart. */
public final class ItemIds {
  private final int prefix;
  private int last;

  public ItemIds(int characterId, List<Held> existing) {
    prefix = (characterId & 0x7FFF) << 16;
    last = existing.stream().mapToInt(held -> held.item().id() & 0xFFFF).max().orElse(0);
  }

  /** The next id that {@code inUse} does not claim. */
  public int next(IntPredicate inUse) {
    do {
      last = last % 0xFFFF + 1;
    } while (inUse.test(prefix | last));
    return prefix | last;
  }
}
