package dsotool.emulator.pc.world;

import java.util.Arrays;

/**
 * The subscriptions of one player, or to one actor, in no order. Each is held with the other's id.
 */
final class Subscriptions {
  private int[] ids = new int[0];
  private Subscription[] subscriptions = new Subscription[0];
  private int count;

  int size() {
    return count;
  }

  int id(int index) {
    return ids[index];
  }

  Subscription get(int index) {
    return subscriptions[index];
  }

  boolean has(int id) {
    return indexOf(id) >= 0;
  }

  void add(int id, Subscription subscription) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count + 2);
      subscriptions = Arrays.copyOf(subscriptions, ids.length);
    }
    ids[count] = id;
    subscriptions[count++] = subscription;
  }

  /** The last takes its place. */
  void remove(int id) {
    int at = indexOf(id);
    ids[at] = ids[--count];
    subscriptions[at] = subscriptions[count];
    Arrays.fill(subscriptions, count, count + 1, null);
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
