package dsotool.captures;

import java.util.List;
import java.util.Locale;

/**
 * The reads that a client made in one call of a command's decoder. It holds no value.
 *
 * @param afterFrame the last payload that was recorded before it; 0 if there was none
 * @param command the class's name in the client
 * @param widths the bits that each read asked for, up to {@link #MAX_READS} of them
 * @param failedRead the index of the first read that failed, or {@link #NONE}
 * @param accepted what the function returned
 */
public record CommandTrace(
    long timeMicros,
    long afterFrame,
    int pid,
    long thread,
    int id,
    String command,
    Step step,
    List<Integer> widths,
    int failedRead,
    boolean accepted) {
  public static final String KIND = "trace";
  public static final int NONE = -1;
  public static final int MAX_READS = 200_000;

  /** Which of a command's two functions it was. */
  public enum Step {
    BODY,
    /** The actor, and a skill's suffix. */
    TRAILER;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether there may have been more reads than it lists. */
  public boolean isFull() {
    return widths.size() >= MAX_READS;
  }

  /** How many bits the reads before this one took. */
  public long bitsBefore(int read) {
    return widths.subList(0, read).stream().mapToLong(Integer::longValue).sum();
  }
}
