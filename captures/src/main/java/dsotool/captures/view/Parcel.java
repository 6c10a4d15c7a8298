package dsotool.captures.view;

import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.util.Arrays;

/**
 * Messages on their way to another core, packed in arrays. A core fetches those ahead of need,
 * where it would wait for each of a message's scattered objects in turn.
 */
final class Parcel {
  private static final int MAX_MESSAGES = 512;
  private static final int USUAL_BYTES = 1 << 16;

  private final long[] frames = new long[MAX_MESSAGES];
  private final long[] millis = new long[MAX_MESSAGES];
  private final int[] connections = new int[MAX_MESSAGES];
  private final String[] tiers = new String[MAX_MESSAGES];
  private final Grammar[] grammars = new Grammar[MAX_MESSAGES];
  private final Side[] senders = new Side[MAX_MESSAGES];
  private final Layer[] layers = new Layer[MAX_MESSAGES];
  private final int[] indexes = new int[MAX_MESSAGES];
  private final int[] bitCounts = new int[MAX_MESSAGES];
  private byte[] bytes = new byte[USUAL_BYTES];
  private int count;
  private int byteCount;

  boolean isFull() {
    return count == MAX_MESSAGES || byteCount >= USUAL_BYTES;
  }

  void add(Lines.Entry entry) {
    int i = count++;
    frames[i] = entry.frame();
    millis[i] = entry.millis();
    connections[i] = entry.connection();
    tiers[i] = entry.tier();
    grammars[i] = entry.grammar();
    senders[i] = entry.from();
    layers[i] = entry.layer();
    indexes[i] = entry.index();
    bitCounts[i] = entry.bits().length();
    int end = byteCount + entry.bits().byteCount();
    if (end > bytes.length) {
      bytes = Arrays.copyOf(bytes, end);
    }
    entry.bits().copyTo(bytes, byteCount);
    byteCount = end;
  }

  /** Leaves the parcel empty. */
  void unpackInto(Lines lines) {
    int at = 0;
    for (int i = 0; i < count; i++) {
      Bits bits = Bits.of(bytes, at, bitCounts[i]);
      at += bits.byteCount();
      lines.add(
          new Lines.Entry(
              frames[i],
              millis[i],
              connections[i],
              tiers[i],
              grammars[i],
              senders[i],
              layers[i],
              indexes[i],
              bits));
    }
    count = 0;
    byteCount = 0;
  }
}
