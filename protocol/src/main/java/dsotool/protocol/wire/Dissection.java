package dsotool.protocol.wire;

import org.jspecify.annotations.Nullable;

/**
 * Some bits, read field by field.
 *
 * @param root a record whose children are the fields; bits left over are its last child
 * @param problem why reading stopped early, if it did
 * @param roundTrip whether writing what was read gives the same bits
 */
public record Dissection(Field root, @Nullable String problem, boolean roundTrip) {
  public static <T> Dissection of(Layout<T> layout, Bits bits) {
    Trace<T> trace = Trace.of(layout, bits);
    T value = trace.value();
    return new Dissection(
        trace.root(), trace.problem(), value != null && writesBack(layout, value, bits));
  }

  /** Whether a layout explained everything, to the exact last bit. */
  public boolean complete() {
    return problem == null && root.walk().noneMatch(field -> field.shape() == Shape.UNDECODED);
  }

  private static <T> boolean writesBack(Layout<T> layout, T value, Bits bits) {
    try {
      return layout.encode(value).equals(bits);
    } catch (IllegalArgumentException tooLong) {
      // Invalid UTF-8 grows when it is replaced, and may no longer fit its count.
      return false;
    }
  }
}
