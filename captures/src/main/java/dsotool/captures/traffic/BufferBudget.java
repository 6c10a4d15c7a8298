package dsotool.captures.traffic;

/**
 * The bytes that all the streams of one capture may hold back while they wait for a missing piece.
 */
public final class BufferBudget {
  private static final long MAX_BYTES = 32 << 20;

  /** The objects around a piece, so that a flood of tiny ones is counted fairly. */
  private static final int OVERHEAD_BYTES = 160;

  private long held;

  public void hold(int bytes) {
    held += bytes + OVERHEAD_BYTES;
  }

  public void release(int bytes) {
    held -= bytes + OVERHEAD_BYTES;
  }

  public boolean isSpent() {
    return held > MAX_BYTES;
  }
}
