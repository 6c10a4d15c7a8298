package dsotool.captures.traffic;

/** Hears what a capture holds. Each side's messages come in the order in which it meant them. */
@FunctionalInterface
public interface Observer {
  void message(Captured message);

  default void gap(Gap gap) {}

  /** Nothing more will come for this connection. */
  default void ended(Conversation conversation) {}
}
