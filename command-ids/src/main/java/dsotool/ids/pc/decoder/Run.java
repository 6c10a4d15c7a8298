package dsotool.ids.pc.decoder;

import dsotool.ids.pc.cpu.Decisions;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a decoder did with one message.
 *
 * @param refusal why it did not accept it; null if it did
 * @param failures each function that read and then returned false, in order
 * @param emptySites where it read no bits, although no length of zero stood before
 * @param branches each call and indirect branch that it made, with the function that it was in
 * @param readGlobal whether it loaded anything that start-up might have set
 */
public record Run(
    List<Read> reads,
    @Nullable String refusal,
    Decisions decisions,
    List<Failure> failures,
    List<Long> emptySites,
    List<Branch> branches,
    boolean readGlobal) {
  /** An instruction, in the function that was last called before it. */
  public record Branch(long function, long address) {}

  /** {@code reads} is how many had been made by then. */
  public record Failure(long function, int reads) {}

  public boolean isAccepted() {
    return refusal == null;
  }

  public int size() {
    return reads.size();
  }

  public Read read(int index) {
    return reads.get(index);
  }

  /** The values of the reads before this one, and then another for it. */
  public long[] valuesWith(int index, long value) {
    long[] values = valuesBefore(index + 1);
    values[index] = value;
    return values;
  }

  public long[] valuesBefore(int index) {
    long[] values = new long[index];
    Arrays.setAll(values, each -> reads.get(each).value());
    return values;
  }
}
