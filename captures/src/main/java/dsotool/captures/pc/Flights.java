package dsotool.captures.pc;

import dsotool.captures.traffic.Flow;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.stream.Serial;
import java.util.Arrays;
import java.util.List;

/**
 * Matches one side's datagrams with their ACKs, for round trips and for what the capture missed.
 */
final class Flights {
  private static final int WINDOW = 256;
  private static final long SETTLED = -1;

  private final Flow flow;
  private final int[] numbers = new int[WINDOW];
  private final long[] sentAt = new long[WINDOW];
  private boolean started;
  private long first;
  private long latest;

  Flights(Flow flow) {
    this.flow = flow;
    Arrays.fill(numbers, -1);
  }

  void sent(int number, long timeMicros) {
    if (!started) {
      started = true;
      first = number;
      latest = number;
    }
    latest = Math.max(latest, Serial.widen(number, latest));
    int slot = number % WINDOW;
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
    int slot = number % WINDOW;
    if (numbers[slot] != number) {
      flow.countUncaptured();
      numbers[slot] = number;
    } else if (sentAt[slot] > 0 && timeMicros >= sentAt[slot]) {
      flow.roundTrips().accept(timeMicros - sentAt[slot]);
    }
    sentAt[slot] = SETTLED;
  }
}
