package dsotool.captures.traffic;

import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Shape;
import org.jspecify.annotations.Nullable;

/**
 * One command, or a message that holds none.
 *
 * @param actor whom it is about; 0 for nobody
 * @param fields offsets count from the start of the whole message
 * @param value the protocol's own record for it, if it could be read
 * @param problem why reading stopped inside it
 */
public record Part(
    String name, int actor, Field fields, @Nullable Object value, @Nullable String problem) {

  /** Whether it was read to the exact last bit. */
  public boolean complete() {
    return problem == null && !Leaves.any(fields, field -> field.shape() == Shape.UNDECODED);
  }

  /** How many of its bits no layout explains. */
  public int undecodedBits() {
    return Leaves.width(fields, field -> field.shape() == Shape.UNDECODED);
  }

  /** Whether an actor is its subject, or stands in any of its fields. */
  public boolean mentions(long actorId) {
    Long wanted = actorId;
    return Leaves.any(
        fields, field -> field.meaning() == Meaning.ACTOR && wanted.equals(field.value()));
  }
}
