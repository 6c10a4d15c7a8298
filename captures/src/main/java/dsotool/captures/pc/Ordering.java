package dsotool.captures.pc;

import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.protocol.raknet.stream.Serial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Puts one channel's messages in the order of their ordering indexes. */
final class Ordering {
  /** Three times what RakNet waits before it drops a connection. */
  private static final long PATIENCE_MICROS = 30_000_000;

  /** For a capture without times. */
  private static final int MAX_WAITING = 16_384;

  private final NavigableMap<Long, List<Captured>> early = new TreeMap<>();
  private final BufferBudget allowance;
  private final Consumer<Captured> deliver;
  private final BiConsumer<Long, String> report;
  private long expected;
  private int waiting;

  /** {@code report} takes a frame number and what is missing. */
  Ordering(
      long start,
      BufferBudget allowance,
      Consumer<Captured> deliver,
      BiConsumer<Long, String> report) {
    this.expected = start;
    this.allowance = allowance;
    this.deliver = deliver;
    this.report = report;
  }

  /** A sequenced message carries the index of the ordered one that it precedes. */
  void add(int wireIndex, Captured message) {
    long index = Serial.widen(wireIndex, expected);
    if (index <= expected) {
      pass(index, message);
      release();
      return;
    }
    List<Captured> fellows = early.computeIfAbsent(index, unused -> new ArrayList<>(1));
    fellows.add(message);
    waiting++;
    allowance.hold(message.bits().byteCount());
    long waited = message.timeMicros() - early.firstEntry().getValue().get(0).timeMicros();
    if (waiting > MAX_WAITING || waited > PATIENCE_MICROS || allowance.isSpent()) {
      giveUp();
    }
  }

  /** Reports each hole, and delivers what waited behind it. */
  void giveUp() {
    while (!early.isEmpty()) {
      long next = early.firstKey();
      String missing =
          next - expected == 1
              ? "index " + Serial.toWire(expected)
              : "indexes " + Serial.toWire(expected) + " to " + Serial.toWire(next - 1);
      report.accept(
          early.firstEntry().getValue().get(0).frame(),
          "lacks ordering " + missing + ", with " + waiting + " waiting behind");
      expected = next;
      release();
    }
  }

  private void release() {
    while (!early.isEmpty() && early.firstKey() <= expected) {
      Map.Entry<Long, List<Captured>> turn = early.pollFirstEntry();
      turn.getValue().sort(Comparator.comparing(held -> held.index() != Captured.UNORDERED));
      for (Captured held : turn.getValue()) {
        waiting--;
        allowance.release(held.bits().byteCount());
        pass(turn.getKey(), held);
      }
    }
  }

  private void pass(long index, Captured message) {
    if (index == expected && message.index() != Captured.UNORDERED) {
      expected++;
    }
    deliver.accept(message);
  }
}
