package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Receipt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ACKs and NAKs that we owe for the datagram numbers seen. */
public final class Receipts {
  private static final int MAX_NAKS_FOR_A_GAP = 1000;
  private static final int MAX_JUMP = 50_000;

  private final List<Receipt.Range> acks = new ArrayList<>();
  private final List<Receipt.Range> naks = new ArrayList<>();
  private long expected;

  public Receipts(Counters start) {
    expected = start.serial();
  }

  /** Notes a datagram, repeated or not; false if its number is too far ahead to be believed. */
  public boolean add(int wireNumber) {
    long number = Serial.widen(wireNumber, expected);
    if (number - expected > MAX_JUMP) {
      return false;
    }
    for (long missing = Math.max(expected, number - MAX_NAKS_FOR_A_GAP);
        missing < number;
        missing++) {
      append(naks, Serial.toWire(missing));
    }
    expected = Math.max(expected, number + 1);
    append(acks, wireNumber);
    return true;
  }

  /** Sends what is owed, in payloads of at most {@code maxBytes}. */
  public void flush(int maxBytes, Consumer<byte[]> send) {
    flush(acks, Receipt::ack, maxBytes, send);
    flush(naks, Receipt::nak, maxBytes, send);
  }

  private static void flush(
      List<Receipt.Range> ranges,
      Function<List<Receipt.Range>, Receipt> receipt,
      int maxBytes,
      Consumer<byte[]> send) {
    int perPayload = (maxBytes - Receipt.HEADER_BYTES) / Receipt.MAX_RANGE_BYTES;
    for (int from = 0; from < ranges.size(); from += perPayload) {
      send.accept(
          receipt
              .apply(List.copyOf(ranges.subList(from, Math.min(ranges.size(), from + perPayload))))
              .toBytes());
    }
    ranges.clear();
  }

  /** Wire numbers are compared, so a range ends at the wrap, as it must. */
  private static void append(List<Receipt.Range> ranges, int number) {
    int end = ranges.size() - 1;
    if (end >= 0 && ranges.get(end).last() + 1 == number) {
      ranges.set(end, new Receipt.Range(ranges.get(end).first(), number));
    } else {
      ranges.add(new Receipt.Range(number, number));
    }
  }
}
