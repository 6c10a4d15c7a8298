package dsotool.captures.redact;

/** What redaction changed, and what it could not keep. */
public final class Losses {
  private long replacedFields;
  private long blankedBits;
  private long keptBits;
  private long droppedPayloads;
  private long droppedBytes;

  public void replace() {
    replacedFields++;
  }

  public void keep(int bits, int replaced) {
    keptBits += bits;
    replacedFields += replaced;
  }

  /** Undecoded bits that stay because the user asked for their command. */
  public long keptBits() {
    return keptBits;
  }

  public void blank(int bits) {
    blankedBits += bits;
  }

  public void drop(long payloads, long bytes) {
    droppedPayloads += payloads;
    droppedBytes += bytes;
  }

  public long replacedFields() {
    return replacedFields;
  }

  /** Undecoded bits, which became zeros so that lengths and ordering indexes stay true. */
  public long blankedBits() {
    return blankedBits;
  }

  public long droppedPayloads() {
    return droppedPayloads;
  }

  public long droppedBytes() {
    return droppedBytes;
  }
}
