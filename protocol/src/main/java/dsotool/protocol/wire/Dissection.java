package dsotool.protocol.wire;

import static dsotool.protocol.wire.Types.UNDECODED;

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
    TracingReader in = new TracingReader(bits);
    String problem = null;
    boolean roundTrip = false;
    try {
      roundTrip = writesBack(layout, layout.read(in), bits);
    } catch (MalformedException e) {
      problem = e.getMessage();
    }
    if (in.remaining() > 0) {
      // What follows a fault could be anything, a session id included.
      in.read(
          problem == null ? "surplus" : "unread",
          problem == null ? UNDECODED : UNDECODED.marked(Privacy.SECRET));
    }
    Field root = new Field("", 0, bits.length(), Shape.RECORD, Privacy.PUBLIC, null, in.fields());
    return new Dissection(root, problem, roundTrip);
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
