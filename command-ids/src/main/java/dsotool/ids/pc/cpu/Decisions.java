package dsotool.ids.pc.cpu;

import java.util.Arrays;

/** Each time that a run went one of two ways: where, which way, and on comparing what. */
public final class Decisions {
  private static final int MAX = 1 << 14;
  private static final int WORDS = 3;

  private long[] entries = new long[32 * WORDS];
  private int size;

  void add(long address, boolean outcome, long left, long right) {
    if (size == MAX) {
      return;
    }
    if (size * WORDS == entries.length) {
      entries = Arrays.copyOf(entries, 2 * entries.length);
    }
    entries[size * WORDS] = address << 1 | (outcome ? 1 : 0);
    entries[size * WORDS + 1] = left;
    entries[size * WORDS + 2] = right;
    size++;
  }

  public int size() {
    return size;
  }

  public long address(int index) {
    return entries[index * WORDS] >>> 1;
  }

  public long left(int index) {
    return entries[index * WORDS + 1];
  }

  public long right(int index) {
    return entries[index * WORDS + 2];
  }

  /** Equal for two runs that went the same way throughout. */
  public long path() {
    long hash = 0;
    for (int i = 0; i < size; i++) {
      hash = (hash + entries[i * WORDS]) * 0x9E37_79B9_7F4A_7C15L;
    }
    return hash;
  }
}
