package dsotool.instrument.record;

/** How much has been written. */
public record Counts(
    long sent, long received, long bytes, int connections, long truncated, long calls) {
  public long payloads() {
    return sent + received;
  }
}
