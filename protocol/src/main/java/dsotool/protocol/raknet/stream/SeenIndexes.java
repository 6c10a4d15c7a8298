package dsotool.protocol.raknet.stream;

import java.util.BitSet;

/** Tells a reliable frame from its resends. */
final class SeenIndexes {
  /** Stock RakNet never has more than 512 outstanding; some emulators use no window at all. */
  private static final int WINDOW = 1 << 15;

  // A ring, which stays empty while frames come in order.
  private final BitSet ahead = new BitSet(0);
  private long firstMissing;

  SeenIndexes(long first) {
    firstMissing = first;
  }

  /** Notes an index; false if it was seen before. */
  boolean add(int wireIndex) {
    long index = Serial.widen(wireIndex, firstMissing);
    if (index - firstMissing >= WINDOW) {
      throw new LimitException("its reliable index jumped " + (index - firstMissing) + " ahead");
    }
    if (index < firstMissing || ahead.get(slot(index))) {
      return false;
    }
    if (index > firstMissing) {
      ahead.set(slot(index));
      return true;
    }
    while (ahead.get(slot(++firstMissing))) {
      ahead.clear(slot(firstMissing));
    }
    return true;
  }

  private static int slot(long index) {
    return (int) (index & (WINDOW - 1));
  }
}
