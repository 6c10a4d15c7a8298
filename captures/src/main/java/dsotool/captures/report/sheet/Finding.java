package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;

/**
 * A failure that neither end would have spoken of.
 *
 * @param kind a fixed word for scripts, such as {@code hole}
 * @param place where to start looking
 */
public record Finding(String kind, Conversation conversation, Place place, String text) {
  public long frame() {
    return place.frame();
  }
}
