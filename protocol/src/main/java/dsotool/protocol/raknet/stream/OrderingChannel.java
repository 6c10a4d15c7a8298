package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Delivers one channel's ordered messages in turn, and of its sequenced ones only the newest. */
final class OrderingChannel {
  /** Under one ordering index, the sequenced messages were sent before the ordered one. */
  private static final Comparator<Frame> SENDING_ORDER =
      Comparator.comparing((Frame frame) -> !frame.reliability().isSequenced())
          .thenComparingInt(Frame::sequencingIndex);

  private final Map<Long, List<Frame>> early = new HashMap<>();
  private final Budget budget;
  private long expected;
  private long nextSequenced;

  OrderingChannel(long first, Budget budget) {
    this.expected = first;
    this.budget = budget;
  }

  void add(Frame frame, Consumer<Frame> deliver) {
    long index = Serial.widen(frame.orderingIndex(), expected);
    if (index > expected) {
      budget.hold(frame.payload());
      early.computeIfAbsent(index, unused -> new ArrayList<>(1)).add(frame);
      return;
    }
    offer(index, frame, deliver);
    while (!early.isEmpty() && early.containsKey(expected)) {
      long turn = expected;
      List<Frame> waiting = early.remove(turn);
      waiting.sort(SENDING_ORDER);
      for (Frame held : waiting) {
        budget.release(held.payload());
        offer(turn, held, deliver);
      }
    }
  }

  /** How many ordering indexes wait behind a missing one. */
  int waiting() {
    return early.size();
  }

  private void offer(long index, Frame frame, Consumer<Frame> deliver) {
    if (index != expected) {
      return;
    }
    if (frame.reliability().isSequenced()) {
      long sequence = Serial.widen(frame.sequencingIndex(), nextSequenced);
      if (sequence < nextSequenced) {
        return;
      }
      nextSequenced = sequence + 1;
    } else {
      expected++;
      nextSequenced = 0;
    }
    deliver.accept(frame);
  }
}
