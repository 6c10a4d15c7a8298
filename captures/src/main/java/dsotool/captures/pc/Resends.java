package dsotool.captures.pc;

import dsotool.protocol.raknet.stream.Serial;
import java.util.BitSet;

/** Remembers the latest reliable indexes, wherever they start and whatever gaps they have. */
final class Resends {
  private static final int WINDOW = 1 << 15;

  private final BitSet seen = new BitSet(0);
  private boolean started;
  private long highest;

  boolean isRepeat(int wireIndex) {
    long index = started ? Serial.widen(wireIndex, highest) : wireIndex;
    if (!started || index - highest >= WINDOW) {
      started = true;
      seen.clear();
      highest = index;
    } else if (highest - index >= WINDOW) {
      // Too old to tell. Showing it twice is better than hiding it.
      return false;
    }
    if (index > highest) {
      while (++highest < index) {
        seen.clear(slot(highest));
      }
      seen.set(slot(index));
      return false;
    }
    boolean repeat = seen.get(slot(index));
    seen.set(slot(index));
    return repeat;
  }

  private static int slot(long index) {
    return (int) (index & (WINDOW - 1));
  }
}
