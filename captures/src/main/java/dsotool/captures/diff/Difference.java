package dsotool.captures.diff;

import dsotool.protocol.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which two captures differ. Its text is masked and escaped.
 *
 * @param from null if a whole connection has no partner
 * @param a null if only B has it
 * @param b null if only A has it
 * @param order about where in A it happens, so that the first difference can lead
 */
public record Difference(
    Kind kind,
    String tier,
    @Nullable Side from,
    String name,
    @Nullable Place a,
    @Nullable Place b,
    List<Change> changes,
    long order) {

  /** Lengths are compared first, since two messages that start alike may not end alike. */
  public enum Kind {
    LENGTH,
    FIELDS,
    ONLY_IN_A,
    ONLY_IN_B
  }

  /** Where a message, or a connection, lies in one of the captures. */
  public record Place(int connection, long frame, int index, int bits) {}

  /** A field's two values; {@link #ABSENT} where a message lacks it. */
  public record Change(String path, int offset, String a, String b) {
    public static final String ABSENT = "(absent)";
  }
}
