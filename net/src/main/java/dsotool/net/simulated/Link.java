package dsotool.net.simulated;

import java.time.Duration;

/**
 * What the simulated wire does to datagrams.
 *
 * @param loss the chance that one is dropped
 * @param duplication the chance that one arrives twice
 * @param jitter the most that is added to the latency, which reorders them
 */
public record Link(double loss, double duplication, Duration latency, Duration jitter) {
  public static final Link PERFECT = new Link(0, 0, Duration.ofMillis(1), Duration.ZERO);
}
