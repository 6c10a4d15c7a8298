package dsotool.protocol.raknet.stream;

/**
 * RakNet's 24-bit counters. Inside, every counter is a {@code long} that never wraps; it is cut on
 * its way out and widened on its way in.
 */
public final class Serial {
  public static final int MODULUS = 1 << 24;

  private Serial() {}

  public static int toWire(long counter) {
    return (int) (counter & (MODULUS - 1));
  }

  /** The counter with these low 24 bits that lies closest to {@code near}. */
  public static long widen(int wire, long near) {
    return near + ((wire - toWire(near)) << 8 >> 8);
  }
}
