package dsotool.protocol.raknet.stream;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.time.Scheduler;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The reliable frames that the peer has yet to confirm, and the datagrams that carried them. */
final class Unacknowledged {
  /** Stock RakNet's window, counted from the oldest unconfirmed frame. */
  private static final int MAX_FRAMES = 512;

  /** A burst of this size still fits an operating system's default receive buffer. */
  private static final int MAX_BYTES = 96 << 10;

  /** Datagrams given up for lost are remembered this long, in case their ACK is merely late. */
  private static final int MAX_OVERDUE = 1024;

  private static final int PROBES = 2;

  /** One reliable frame, from its first sending until its ACK. */
  static final class Entry {
    private final long index;

    /**
     * Null once it is confirmed: behind a gap, a peer could otherwise pin far more than its window.
     */
    private @Nullable Frame frame;

    private Entry(Frame frame, long index) {
      this.frame = frame;
      this.index = index;
    }

    Frame frame() {
      return requireNonNull(frame);
    }

    private boolean isConfirmed() {
      return frame == null;
    }
  }

  private record Sent(long number, long time, List<Entry> entries) {
    boolean isConfirmed() {
      return entries.stream().allMatch(Entry::isConfirmed);
    }
  }

  private final Deque<Entry> window = new ArrayDeque<>();
  private final NavigableMap<Long, Sent> awaited = new TreeMap<>();
  private final NavigableMap<Long, Sent> overdue = new TreeMap<>();

  // Oldest first: the peer's stream is stuck on its earliest gap, and nothing later frees it.
  private final Queue<Entry> lost =
      new PriorityQueue<>(Comparator.comparingLong(entry -> entry.index));
  private final RoundTrip roundTrip = new RoundTrip();
  private long nextIndex;
  private int bytes;
  private long lastProgress;
  private long lastProbe;
  private long latestConfirmed = -1;

  Unacknowledged(long firstIndex) {
    nextIndex = firstIndex;
  }

  boolean isEmpty() {
    return window.isEmpty();
  }

  boolean hasRoom() {
    return window.size() < MAX_FRAMES && bytes < MAX_BYTES;
  }

  int bytes() {
    return bytes;
  }

  /** Since when the peer has confirmed nothing that it should have. */
  long waitingSince() {
    return window.isEmpty() ? Scheduler.NEVER : lastProgress;
  }

  /** Gives a frame its reliable index. */
  Entry admit(Frame frame, long now) {
    if (window.isEmpty()) {
      lastProgress = now;
    }
    Entry entry = new Entry(frame.withReliableIndex(Serial.toWire(nextIndex)), nextIndex++);
    window.add(entry);
    bytes += frame.byteCount();
    return entry;
  }

  void sent(long datagram, List<Entry> entries, long now) {
    awaited.put(datagram, new Sent(datagram, now, entries));
  }

  /** The oldest frame that must go again. */
  @Nullable Entry peekLost() {
    while (!lost.isEmpty() && lost.peek().isConfirmed()) {
      lost.remove();
    }
    return lost.peek();
  }

  @Nullable Entry takeLost() {
    return peekLost() == null ? null : lost.remove();
  }

  void acknowledge(long first, long last, long now) {
    confirm(awaited.subMap(first, true, last, true), now);
    if (!overdue.isEmpty()) {
      confirm(overdue.subMap(first, true, last, true), now);
    }
    while (!window.isEmpty() && window.peek().isConfirmed()) {
      window.remove();
    }
    // A busy stream's window never empties, so these go as their resends are confirmed.
    while (!overdue.isEmpty() && overdue.firstEntry().getValue().isConfirmed()) {
      overdue.pollFirstEntry();
    }
  }

  void reportLost(long first, long last) {
    Long datagram;
    while ((datagram = awaited.ceilingKey(first)) != null && datagram <= last) {
      giveUp(datagram);
    }
  }

  /**
   * Gives up on each datagram whose time has run out and that a later one has overtaken. Of the
   * others only the oldest go again: their peer may be merely slow, and a whole window more would
   * drown it.
   */
  void expire(long now) {
    while (resendAt() <= now && isOvertaken(awaited.firstKey())) {
      giveUp(awaited.firstKey());
    }
    if (resendAt() > now) {
      return;
    }
    for (int probes = 0; probes < PROBES && resendAt() <= now; probes++) {
      giveUp(awaited.firstKey());
    }
    if (now - Math.max(lastProgress, lastProbe) >= roundTrip.timeout()) {
      roundTrip.backOff();
    }
    lastProbe = now;
  }

  long resendAt() {
    if (awaited.isEmpty()) {
      return Scheduler.NEVER;
    }
    Sent oldest = awaited.firstEntry().getValue();
    return (isOvertaken(oldest.number) ? oldest.time : Math.max(oldest.time, lastProbe))
        + roundTrip.timeout();
  }

  private boolean isOvertaken(long datagram) {
    return datagram < latestConfirmed;
  }

  private void confirm(Map<Long, Sent> datagrams, long now) {
    for (Iterator<Sent> each = datagrams.values().iterator(); each.hasNext(); each.remove()) {
      Sent sent = each.next();
      // A resend gets a new datagram number, so every ACK is a true sample.
      roundTrip.sample(now - sent.time);
      latestConfirmed = Math.max(latestConfirmed, sent.number);
      for (Entry entry : sent.entries) {
        if (!entry.isConfirmed()) {
          bytes -= entry.frame().byteCount();
          entry.frame = null;
          lastProgress = now;
        }
      }
    }
  }

  private void giveUp(long datagram) {
    Sent sent = requireNonNull(awaited.remove(datagram));
    overdue.put(datagram, sent);
    if (overdue.size() > MAX_OVERDUE) {
      overdue.pollFirstEntry();
    }
    sent.entries.stream().filter(entry -> !entry.isConfirmed()).forEach(lost::add);
  }
}
