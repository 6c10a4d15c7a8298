package dsotool.captures.traffic;

import dsotool.captures.Payload;

/** Turns one connection's payloads into messages for an {@link Observer}. */
public interface Follower {
  Conversation conversation();

  void accept(Numbered next);

  /** Whether this payload opens a new connection between the same two ports. */
  default boolean isSupersededBy(Payload payload) {
    return false;
  }

  /**
   * Whether the capture holds this payload a second time. Ask once for each, before it is taken.
   */
  default boolean isDuplicate(Payload payload) {
    return false;
  }

  /** Delivers whatever still waits, and reports what it waited for. */
  void finish();
}
