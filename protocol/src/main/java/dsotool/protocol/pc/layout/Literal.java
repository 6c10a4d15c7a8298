package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.MalformedException;

/**
 * A number, a text, {@code true} or {@code false}.
 *
 * @param source as it is written
 */
record Literal(String source, Object value, Place place) {
  /** The value in a field of this type. */
  Object as(Scalar scalar) {
    try {
      return scalar.wire.fill(new BitWriter(), value);
    } catch (MalformedException e) {
      throw place.error("for a " + scalar.keyword() + ", " + e.getMessage() + ".");
    }
  }
}
