package dsotool.captures.report.sheet;

import dsotool.captures.traffic.Conversation;

/**
 * A failure that neither end would have spoken of.
 *
 * @param kind a fixed word for scripts, such as {@code hole}
 * @param frame where to start looking
 */
public record Finding(String kind, Conversation conversation, long frame, String text) {}
