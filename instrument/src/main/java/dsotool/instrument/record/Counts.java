package dsotool.instrument.record;

/** How much has been written. */
public record Counts(
    long sent,
    long received,
    long bytes,
    int connections,
    long truncated,
    long calls,
    long traces) {
  public long payloads() {
    return sent + received;
  }

  /** Whether the capture file has anything in it. */
  public boolean fillAFile() {
    return payloads() + traces > 0;
  }
}
