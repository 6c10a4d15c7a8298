package dsotool.emulator.pc.world;

import java.util.Arrays;

/** The watches of one player, or on one actor, in no order. Each is held with the other's id. */
final class Subscriptions {
  private int[] ids = new int[0];
  private Subscription[] watches = new Subscription[0];
  private int count;

  int size() {
    return count;
  }

  int id(int index) {
    return ids[index];
  }

  Subscription get(int index) {
    return watches[index];
  }

  boolean has(int id) {
    return indexOf(id) >= 0;
  }

  void add(int id, Subscription watch) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count + 2);
      watches = Arrays.copyOf(watches, ids.length);
    }
    ids[count] = id;
    watches[count++] = watch;
  }

  /** The last takes its place. */
  void remove(int id) {
    int at = indexOf(id);
    ids[at] = ids[--count];
    watches[at] = watches[count];
    Arrays.fill(watches, count, count + 1, null);
  }

  private int indexOf(int id) {
    for (int i = 0; i < count; i++) {
      if (ids[i] == id) {
        return i;
      }
    }
    return -1;
  }
}
