package dsotool.captures.secret;

import dsotool.captures.CaptureException;
import dsotool.captures.traffic.BitEdits;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A set of byte strings that can be looked for at every bit of a message. */
public final class BitPatterns {
  /** Anything shorter would be met by chance. */
  public static final int MIN_BYTES = 4;

  private static final int MAX_BYTES = 256;
  private static final int MAX_PATTERNS = 1_000_000;
  private static final int FILTER_BITS = 20;

  /** Where a pattern stands, in bits. */
  public record Span(int start, int end) {}

  private final Map<Integer, Set<Bits>> byStart = new HashMap<>();

  /**
   * Has a bit for the three whole bytes that a pattern covers first, at each of the eight shifts,
   * so that a search costs one test for each byte.
   */
  private final long[] filter = new long[(1 << FILTER_BITS) / Long.SIZE];

  private int count;

  /** One that is too short is passed over, and a long one is known by its start. */
  public void add(byte[] pattern) {
    if (pattern.length < MIN_BYTES) {
      return;
    }
    int start = ByteBuffer.wrap(pattern).getInt();
    if (byStart
            .computeIfAbsent(start, unused -> new HashSet<>())
            .add(Bits.ofBytes(pattern, 0, Math.min(pattern.length, MAX_BYTES)))
        && ++count > MAX_PATTERNS) {
      throw new CaptureException(
          "the capture has over "
              + MAX_PATTERNS
              + " secrets or lines of chat. Take a shorter one.");
    }
    for (int shift = 0; shift < Byte.SIZE; shift++) {
      int slot = slotOf(start >>> (Byte.SIZE - shift));
      filter[slot >>> 6] |= 1L << slot;
    }
  }

  public List<Span> find(Bits message) {
    if (count == 0) {
      return List.of();
    }
    List<Span> found = new ArrayList<>(0);
    byte[] bytes = message.toByteArray();
    int window = 0;
    for (int at = 0; at < bytes.length; at++) {
      window = window << Byte.SIZE | (bytes[at] & 0xFF);
      int slot = slotOf(window);
      if (at >= 2 && (filter[slot >>> 6] & 1L << slot) != 0) {
        for (int shift = 0; shift < Byte.SIZE; shift++) {
          matchAt(message, Byte.SIZE * (at - 2) - shift, found);
        }
      }
    }
    return found;
  }

  private void matchAt(Bits message, int offset, List<Span> found) {
    if (offset >= 0 && offset + Integer.SIZE <= message.length()) {
      for (Bits pattern :
          byStart.getOrDefault(
              Types.U32BE.decode(BitEdits.slice(message, offset, Integer.SIZE)), Set.of())) {
        int end = offset + pattern.length();
        if (end <= message.length()
            && pattern.equals(BitEdits.slice(message, offset, pattern.length()))) {
          found.add(new Span(offset, end));
        }
      }
    }
  }

  private static int slotOf(int threeBytes) {
    return ((threeBytes & 0xFFFFFF) * 0x9E3779B1) >>> (Integer.SIZE - FILTER_BITS);
  }
}
