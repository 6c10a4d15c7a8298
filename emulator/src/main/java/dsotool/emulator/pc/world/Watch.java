package dsotool.emulator.pc.world;

import java.util.List;

/** One player's eye on one actor. Both hold it, so that news needs no look-up. */
record Watch(Player player, Actor actor, Watcher watcher) {
  /** By identity, which is all that a pair needs and far cheaper than a record's equality. */
  void removeFrom(List<Watch> watches) {
    for (int i = 0; i < watches.size(); i++) {
      if (watches.get(i).watcher == watcher) {
        watches.remove(i);
        return;
      }
    }
  }
}
