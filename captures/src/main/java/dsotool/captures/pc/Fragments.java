package dsotool.captures.pc;

import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.LruMap;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins split messages to the exact bit, and says which of them never became whole. */
final class Fragments {
  private static final int MAX_OPEN = 256;
  private static final int MAX_FRAGMENTS = 4096;

  private record Partial(int id, int count, SortedMap<Integer, Bits> pieces) {}

  private final LruMap<Integer, Partial> open = new LruMap<>(MAX_OPEN, this::abandon);
  private final BufferBudget budget;
  private final Consumer<String> report;

  Fragments(BufferBudget budget, Consumer<String> report) {
    this.budget = budget;
    this.report = report;
  }

  /** The whole message, if this fragment completes it. */
  @Nullable Bits add(Frame.Split split, Bits piece) {
    if (Integer.compareUnsigned(split.count(), MAX_FRAGMENTS) > 0) {
      report.accept(
          "announces a message of %s fragments, over the limit of %d"
              .formatted(Integer.toUnsignedString(split.count()), MAX_FRAGMENTS));
      return null;
    }
    Partial partial =
        open.obtain(split.id(), () -> new Partial(split.id(), split.count(), new TreeMap<>()));
    if (partial.count != split.count()) {
      report.accept(
          "has fragments of split message " + split.id() + " that disagree on their count");
      return null;
    }
    if (partial.pieces.putIfAbsent(split.index(), piece) == null) {
      budget.hold(piece.byteCount());
    }
    if (partial.pieces.size() < partial.count) {
      if (budget.isSpent()) {
        abandonAll();
      }
      return null;
    }
    open.remove(split.id());
    release(partial);
    BitWriter whole = new BitWriter();
    partial.pieces.values().forEach(whole::write);
    return whole.toBits();
  }

  void abandonAll() {
    open.evictAll();
  }

  private void abandon(Partial partial) {
    release(partial);
    report.accept(
        "has only %d of the %d fragments of split message %d"
            .formatted(partial.pieces.size(), partial.count, partial.id));
  }

  private void release(Partial partial) {
    partial.pieces.values().forEach(piece -> budget.release(piece.byteCount()));
  }
}
