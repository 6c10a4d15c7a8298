package dsotool.db.sheet;

import java.util.Arrays;

/**
 * The generator dSFMT-19937 of Saito and Matsumoto, from which the client rolls an item's values.
 */
public final class Dsfmt {
  private static final int PAIRS = 191;
  private static final int WORDS = 2 * PAIRS;
  private static final int PARTNER = 117;

  private final long[] state = new long[WORDS];
  private long lungA;
  private long lungB;
  private int next = WORDS;

  public Dsfmt(int seed) {
    long[] words = new long[WORDS + 2];
    int half = seed;
    for (int i = 0; i < 2 * words.length; i++) {
      words[i / 2] |= Integer.toUnsignedLong(half) << (i % 2 * Integer.SIZE);
      half = 1812433253 * (half ^ (half >>> 30)) + i + 1;
    }
    // Each word is then a double from 1 to 2.
    Arrays.setAll(state, i -> (words[i] & 0x000FFFFFFFFFFFFFL) | 0x3FF0000000000000L);
    lungA = words[WORDS];
    lungB = words[WORDS + 1];
    // This parity gives the generator its full period.
    long parity = ((lungA ^ 0x90014964B32F4329L) & 0x3D84E1AC0DC82880L) ^ (lungB & 1);
    lungB ^= ~Long.bitCount(parity) & 1L;
  }

  /** The client makes a float of the item's unsigned seed, and halves it. */
  public static Dsfmt forItem(int itemSeed) {
    return new Dsfmt((int) (long) ((float) Integer.toUnsignedLong(itemSeed) / 2));
  }

  /** Above 0, and at most 1. */
  public double nextRoll() {
    if (next == WORDS) {
      refill();
    }
    return 2 - Double.longBitsToDouble(state[next++]);
  }

  private void refill() {
    for (int i = 0; i < WORDS; i += 2) {
      int j = (i + 2 * PARTNER) % WORDS;
      long a = (state[i] << 19) ^ Long.rotateLeft(lungB, Integer.SIZE) ^ state[j];
      lungB = (state[i + 1] << 19) ^ Long.rotateLeft(lungA, Integer.SIZE) ^ state[j + 1];
      lungA = a;
      state[i] ^= (lungA >>> 12) ^ (lungA & 0x000FFAFFFFFFFB3FL);
      state[i + 1] ^= (lungB >>> 12) ^ (lungB & 0x000FFDFFFC90FFFDL);
    }
    next = 0;
  }
}
