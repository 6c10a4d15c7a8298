package dsotool.protocol.pc.layout;

import org.jspecify.annotations.Nullable;

/**
 * All that follows a command's id: its body and, from the server, its actor and its suffix.
 *
 * @param actor the name of the field that says whom it is about; null if it has none
 */
public record CommandForm(RecordForm fields, @Nullable String actor) {
  public static final String ACTOR = "actor";

  /** What the actor is called when the body has a field {@code actor} of its own. */
  public static final String ADDRESSEE = "addressee";
}
