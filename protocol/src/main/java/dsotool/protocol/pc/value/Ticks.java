package dsotool.protocol.pc.value;

/** The unit of all time in the world: the map's clock in milliseconds, divided by 40. */
public final class Ticks {
  public static final int PER_SECOND = 25;
  public static final int MILLIS = 1000 / PER_SECOND;

  /** A day, which the live service sends for "no end". */
  public static final int ENDLESS = 2_160_000;

  private Ticks() {}

  /** Rounds down, as the live service does: 3.5 s is 87 ticks. */
  public static int ofSeconds(double seconds) {
    return (int) (seconds * PER_SECOND + 1e-4);
  }
}
