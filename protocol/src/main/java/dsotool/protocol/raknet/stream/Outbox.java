package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.time.Rate;
import dsotool.protocol.wire.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Queues messages and packs them into paced datagrams, resends ahead of new frames. */
public final class Outbox {
  /** Room for the largest message seen live, three times over. */
  public static final int MAX_QUEUED_BYTES = 4 << 20;

  /** Timers fire late, so a strict pace would fall short of its figure. */
  private static final int PACE_BURST = 8;

  private static final int MAX_URGENT = 16;

  /** Counted for each queued frame, so that a flood of tiny ones is limited too. */
  private static final int FRAME_OVERHEAD_BYTES = 64;

  private final Deque<Frame> urgent = new ArrayDeque<>();
  private final Deque<Frame> queue = new ArrayDeque<>();
  private final Framer framer;
  private final Unacknowledged unacknowledged;
  private final Rate pace;
  private final int room;
  private long nextNumber;
  private int queuedBytes;

  /** A {@code pace}, in datagrams a second, of 0 means none. */
  public Outbox(int mtu, int pace, Counters start) {
    this.framer = new Framer(mtu, start);
    this.unacknowledged = new Unacknowledged(start.serial());
    this.pace = new Rate(pace, PACE_BURST);
    this.room = mtu - Packet.UDP_OVERHEAD - Datagram.HEADER_BYTES;
    this.nextNumber = start.serial();
  }

  public void add(Bits message, Reliability reliability, int channel) {
    framer.frame(
        message,
        reliability,
        channel,
        frame -> {
          queue.add(frame);
          queuedBytes += frame.byteCount() + FRAME_OVERHEAD_BYTES;
        });
  }

  /** Sends a short unreliable message ahead of the queue, where a ping would measure the queue. */
  public void addUrgent(Bits message) {
    if (urgent.size() < MAX_URGENT) {
      framer.frame(message, Reliability.UNRELIABLE, 0, urgent::add);
    }
  }

  /** The bytes that are queued or unconfirmed. */
  public int backlog() {
    return queuedBytes + unacknowledged.bytes();
  }

  public boolean isDrained() {
    return queue.isEmpty() && unacknowledged.isEmpty();
  }

  /** Since when the peer has confirmed nothing that it should have. */
  public long waitingSince() {
    return unacknowledged.waitingSince();
  }

  public void receive(Receipt receipt, long now) {
    for (Receipt.Range range : receipt.ranges()) {
      if (range.last() < range.first()) {
        continue;
      }
      long first = Serial.widen(range.first(), nextNumber);
      long last = first + range.last() - range.first();
      if (receipt.isAck()) {
        unacknowledged.acknowledge(first, last, now);
      } else {
        unacknowledged.reportLost(first, last);
      }
    }
  }

  /** Sends what the pace and the window allow, and returns when there will be more to send. */
  public long flush(long now, Consumer<byte[]> send) {
    unacknowledged.expire(now);
    while (peek() != null) {
      if (!pace.take(now)) {
        return pace.allowedAt();
      }
      send.accept(pack(now));
    }
    return unacknowledged.resendAt();
  }

  /** A datagram with one unreliable message, outside the queue and the pace. */
  public byte[] outOfTurn(Bits message) {
    List<Frame> frames = new ArrayList<>();
    framer.frame(message, Reliability.UNRELIABLE, 0, frames::add);
    return numbered(frames);
  }

  /** The frame whose turn it is, or null if nothing may be sent. */
  private @Nullable Frame peek() {
    if (!urgent.isEmpty()) {
      return urgent.peek();
    }
    Unacknowledged.Entry lost = unacknowledged.peekLost();
    if (lost != null) {
      return lost.frame();
    }
    Frame next = queue.peek();
    return next != null && (!next.reliability().isReliable() || unacknowledged.hasRoom())
        ? next
        : null;
  }

  /** Takes the frame that {@link #peek} showed; a reliable one is added to {@code reliable}. */
  private Frame take(List<Unacknowledged.Entry> reliable, long now) {
    if (!urgent.isEmpty()) {
      return urgent.remove();
    }
    Unacknowledged.Entry entry = unacknowledged.takeLost();
    if (entry == null) {
      Frame next = queue.remove();
      queuedBytes -= next.byteCount() + FRAME_OVERHEAD_BYTES;
      if (!next.reliability().isReliable()) {
        return next;
      }
      entry = unacknowledged.admit(next, now);
    }
    reliable.add(entry);
    return entry.frame();
  }

  private byte[] pack(long now) {
    List<Frame> frames = new ArrayList<>();
    List<Unacknowledged.Entry> reliable = new ArrayList<>();
    int left = room;
    for (Frame next = peek(); next != null && next.byteCount() <= left; next = peek()) {
      left -= next.byteCount();
      frames.add(take(reliable, now));
    }
    if (!reliable.isEmpty()) {
      unacknowledged.sent(nextNumber, reliable, now);
    }
    return numbered(frames);
  }

  /**
   * The number is taken only on leaving: one taken while queued would make the peer NAK the gap.
   */
  private byte[] numbered(List<Frame> frames) {
    return new Datagram(Datagram.USUAL_FLAGS, Serial.toWire(nextNumber++), frames).toBytes();
  }
}
