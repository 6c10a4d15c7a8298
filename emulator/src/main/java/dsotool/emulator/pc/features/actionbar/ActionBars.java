package dsotool.emulator.pc.features.actionbar;

import dsotool.db.GameData;
import dsotool.emulator.pc.world.key.Key;
import java.util.HashMap;
import java.util.Map;

/** A character's bars of seventeen slots, which only the client reads. It holds the filled ones. */
record ActionBars(Map<Place, Shortcut> filled) {
  static final Key<ActionBars> KEY = new Key<>("action bars");

  private static final int MOUNT_SLOT = 8;

  record Place(int bar, int position) {}

  /** A skill or an item by its Id. {@code kind} is the client's number. */
  record Shortcut(int kind, String id) {
    static final int SKILL = 0;
    static final int ITEM = 1;

    boolean isKnownTo(GameData data) {
      return kind == SKILL
          ? data.skills().find(id).isPresent()
          : kind != ITEM || data.items().find(id).isPresent();
    }
  }

  /**
   * These bars with one replaced. A shortcut that the data lacks was never shown to the client, so
   * it stays unless another takes its place.
   */
  ActionBars withBar(int bar, Map<Place, Shortcut> slots, GameData data) {
    Map<Place, Shortcut> next = new HashMap<>(filled);
    next.entrySet().removeIf(old -> old.getKey().bar == bar && old.getValue().isKnownTo(data));
    next.putAll(slots);
    return new ActionBars(Map.copyOf(next));
  }

  /**
   * The same for a client that may still be loading, and then sends stale bars with empty slots. A
   * bar that only empties slots is taken for one of those, and no bar empties the mount's.
   */
  ActionBars withBarWhileLoading(int bar, Map<Place, Shortcut> slots, GameData data) {
    if (filled.entrySet().containsAll(slots.entrySet())) {
      return this;
    }
    Map<Place, Shortcut> kept = new HashMap<>(slots);
    kept.computeIfAbsent(new Place(bar, MOUNT_SLOT), filled::get);
    return withBar(bar, kept, data);
  }
}
