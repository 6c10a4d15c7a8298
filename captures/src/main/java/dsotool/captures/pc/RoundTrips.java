package dsotool.captures.pc;

import dsotool.captures.traffic.Flow;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.stream.Serial;
import java.util.Arrays;
import java.util.List;

/**
 * Matches one side's datagrams with their ACKs, for round trips and for what the capture missed.
 */
final class RoundTrips {
  private static final int WINDOW = 256;
  private static final long SETTLED = -1;

  private final Flow flow;

  // Both start small, since thousands of connections that ended early may be remembered.
  private int[] numbers = {};
  private long[] sentAt = {};
  private boolean started;
  private long first;
  private long latest;

  RoundTrips(Flow flow) {
    this.flow = flow;
  }

  void sent(int number, long timeMicros) {
    if (!started) {
      started = true;
      first = number;
      latest = number;
    }
    latest = Math.max(latest, Serial.widen(number, latest));
    int slot = slotOf(number);
    // Some emulators resend under the same number, and then an ACK could be for either copy.
    sentAt[slot] = numbers[slot] == number ? SETTLED : timeMicros;
    numbers[slot] = number;
  }

  void acknowledged(List<Receipt.Range> ranges, long timeMicros) {
    for (Receipt.Range range : started ? ranges : List.<Receipt.Range>of()) {
      // One range can span 2^24 numbers, so it is clipped to those that are remembered.
      long from =
          Math.max(Serial.widen(range.first(), latest), Math.max(first, latest - WINDOW + 1));
      long to = Math.min(Serial.widen(range.last(), latest), from + WINDOW - 1);
      for (long number = from; number <= to; number++) {
        settle(Serial.toWire(number), timeMicros);
      }
    }
  }

  private void settle(int number, long timeMicros) {
    int slot = slotOf(number);
    if (numbers[slot] != number) {
      flow.countUncaptured();
      numbers[slot] = number;
    } else if (sentAt[slot] > 0 && timeMicros >= sentAt[slot]) {
      flow.roundTrips().accept(timeMicros - sentAt[slot]);
    }
    sentAt[slot] = SETTLED;
  }

  private int slotOf(int number) {
    int slot = (int) (number - first) & (WINDOW - 1);
    if (slot >= numbers.length) {
      int known = numbers.length;
      numbers = Arrays.copyOf(numbers, Math.min(WINDOW, 2 * slot + 8));
      sentAt = Arrays.copyOf(sentAt, numbers.length);
      Arrays.fill(numbers, known, numbers.length, -1);
    }
    return slot;
  }
}
