package dsotool.emulator.pc.world;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Hands out actor ids: a generation in the high half and a slot in the low. The client tells actors
 * apart by slot alone, so a slot is given again only when its last holder has gone.
 */
public final class ActorIds {
  private static final int MAX_SLOT = 0xFFFF;

  /** One short of all ones, which would make the client's "invalid". */
  private static final int MAX_GENERATION = 0xFFFE;

  private final Deque<Integer> released = new ArrayDeque<>();
  private int slotsUsed;

  ActorIds() {}

  public static int slotOf(int id) {
    return id & MAX_SLOT;
  }

  int take() {
    Integer old = released.poll();
    if (old != null) {
      return ((old >>> 16) % MAX_GENERATION + 1) << 16 | slotOf(old);
    }
    if (slotsUsed == MAX_SLOT) {
      throw new IllegalStateException("the map has no free actor slot");
    }
    return 1 << 16 | ++slotsUsed;
  }

  void release(int id) {
    released.add(id);
  }
}
