package dsotool.protocol.raknet.stream;

import java.time.Duration;

/** Estimates the round trip, and from it how long to wait for an ACK. */
final class RoundTrip {
  private static final long FIRST_TIMEOUT = Duration.ofMillis(300).toNanos();
  private static final long MARGIN = Duration.ofMillis(30).toNanos();

  /**
   * TCP's floor on Linux. Below it, one stall of either end resends all that every peer has in
   * flight.
   */
  private static final long MIN_TIMEOUT = Duration.ofMillis(200).toNanos();

  private static final long MAX_TIMEOUT = Duration.ofSeconds(2).toNanos();

  private long mean = -1;
  private long deviation;
  private long timeout = FIRST_TIMEOUT;

  void sample(long nanos) {
    if (mean < 0) {
      mean = nanos;
      deviation = nanos / 2;
    } else {
      deviation += (Math.abs(nanos - mean) - deviation) / 4;
      mean += (nanos - mean) / 8;
    }
    timeout = Math.max(MIN_TIMEOUT, Math.min(2 * mean + 4 * deviation + MARGIN, MAX_TIMEOUT));
  }

  /** Waits longer each time that nothing at all comes back. */
  void backOff() {
    timeout = Math.min(2 * timeout, MAX_TIMEOUT);
  }

  long timeout() {
    return timeout;
  }
}
