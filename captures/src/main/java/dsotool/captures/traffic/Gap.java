package dsotool.captures.traffic;

import dsotool.protocol.Side;
import java.util.Locale;

/**
 * Something that one side's stream lacks. What waited behind it is delivered all the same.
 *
 * @param frame where it came to light
 */
public record Gap(Conversation conversation, Side from, long frame, String problem) {

  @Override
  public String toString() {
    return "the %s's stream of %s %s"
        .formatted(from.name().toLowerCase(Locale.ROOT), conversation, problem);
  }
}
