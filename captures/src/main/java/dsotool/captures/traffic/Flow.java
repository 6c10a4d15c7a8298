package dsotool.captures.traffic;

import java.util.LongSummaryStatistics;

/** The counters of one direction of a connection. */
public final class Flow {
  private final LongSummaryStatistics roundTrips = new LongSummaryStatistics();
  private long payloads;
  private long bytes;
  private long resends;
  private long uncaptured;

  void countPayload(int size) {
    payloads++;
    bytes += size;
  }

  public void countResend() {
    resends++;
  }

  public void countUncaptured() {
    uncaptured++;
  }

  public long payloads() {
    return payloads;
  }

  public long bytes() {
    return bytes;
  }

  /** Reliable frames that were seen more than once. */
  public long resends() {
    return resends;
  }

  /** Datagrams that the other side acknowledged, but that the capture lacks. */
  public long uncaptured() {
    return uncaptured;
  }

  /** Microseconds from a datagram to its ACK, or from a lobby request to its reply. */
  public LongSummaryStatistics roundTrips() {
    return roundTrips;
  }
}
