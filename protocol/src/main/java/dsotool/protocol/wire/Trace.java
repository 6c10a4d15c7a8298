package dsotool.protocol.wire;

import static dsotool.protocol.wire.Types.UNDECODED;

import org.jspecify.annotations.Nullable;

/**
 * A value together with the place of each of its fields.
 *
 * @param value null if reading failed
 * @param root a record whose children are the fields; bits left over are its last child
 * @param problem why reading stopped early, if it did
 */
public record Trace<T>(@Nullable T value, Field root, @Nullable String problem) {

  public static <T> Trace<T> of(Layout<T> layout, Bits bits) {
    TracingReader in = new TracingReader(bits);
    T value = null;
    String problem = null;
    try {
      value = layout.read(in);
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
    return new Trace<>(value, root, problem);
  }
}
