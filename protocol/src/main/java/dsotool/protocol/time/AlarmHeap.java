package dsotool.protocol.time;

import java.util.ArrayList;
import java.util.List;

/** A binary heap of alarms, which know their places in it: every datagram moves one or two. */
final class AlarmHeap {
  /** What the heap needs of an alarm. */
  static class Entry {
    long deadline = Scheduler.NEVER;
    private long ticket;
    private int place = -1;

    /** Ties go in the order of setting, so that a run repeats exactly. */
    private boolean precedes(Entry other) {
      return deadline != other.deadline ? deadline < other.deadline : ticket < other.ticket;
    }
  }

  private final List<Entry> heap = new ArrayList<>();
  private long tickets;

  boolean isEmpty() {
    return heap.isEmpty();
  }

  Entry first() {
    return heap.get(0);
  }

  /** Adds, moves, or with {@link Scheduler#NEVER} removes. */
  void set(Entry entry, long deadline) {
    entry.deadline = deadline;
    entry.ticket = tickets++;
    if (deadline != Scheduler.NEVER) {
      if (entry.place < 0) {
        entry.place = heap.size();
        heap.add(entry);
      }
      settle(entry, entry.place);
    } else if (entry.place >= 0) {
      Entry last = heap.remove(heap.size() - 1);
      if (last != entry) {
        settle(last, entry.place);
      }
      entry.place = -1;
    }
  }

  /** Finds the entry its place, starting from a vacant one. */
  private void settle(Entry entry, int vacant) {
    int place = vacant;
    while (place > 0 && entry.precedes(heap.get((place - 1) / 2))) {
      place = move((place - 1) / 2, place);
    }
    for (int child = 2 * place + 1; child < heap.size(); child = 2 * place + 1) {
      if (child + 1 < heap.size() && heap.get(child + 1).precedes(heap.get(child))) {
        child++;
      }
      if (!heap.get(child).precedes(entry)) {
        break;
      }
      place = move(child, place);
    }
    heap.set(place, entry);
    entry.place = place;
  }

  private int move(int from, int to) {
    Entry moved = heap.get(from);
    heap.set(to, moved);
    moved.place = to;
    return from;
  }
}
