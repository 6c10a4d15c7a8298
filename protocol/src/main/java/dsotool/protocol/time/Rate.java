package dsotool.protocol.time;

/**
 * Allows so many events a second, and a burst after a pause. It answers with a time, never waits.
 */
public final class Rate {
  private final long interval;
  private final long burstSpan;
  private long nextFree = Long.MIN_VALUE / 2;

  /** A {@code perSecond} of 0 means no limit. */
  public Rate(double perSecond, int burst) {
    interval = perSecond == 0 ? 0 : (long) Math.ceil(1e9 / perSecond);
    burstSpan = interval * (burst - 1);
  }

  /** The earliest time at which one more event is allowed. */
  public long allowedAt() {
    return nextFree - burstSpan;
  }

  /** Counts an event if it is allowed now. */
  public boolean take(long now) {
    if (now < allowedAt()) {
      return false;
    }
    nextFree = Math.max(nextFree, now) + interval;
    return true;
  }
}
