package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;
import org.jspecify.annotations.Nullable;

/**
 * A failure that neither end would have spoken of.
 *
 * @param kind a fixed word for scripts, such as {@code hole}
 * @param conversation null for a trace whose message the capture lacks
 * @param place where to start looking
 */
public record Finding(String kind, @Nullable Conversation conversation, Place place, String text) {
  public long frame() {
    return place.frame();
  }
}
