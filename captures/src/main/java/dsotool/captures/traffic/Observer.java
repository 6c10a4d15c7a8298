package dsotool.captures.traffic;

import java.util.function.Consumer;
import java.util.function.Predicate;

/** Hears what a capture holds. Each side's messages come in the order in which it meant them. */
@FunctionalInterface
public interface Observer {
  void message(Captured message);

  default void gap(Gap gap) {}

  /** Nothing more will come for this connection. */
  default void ended(Conversation conversation) {}

  /** False spares the matching of ACKs: each {@link Flow} then has no round trips or uncaptured. */
  default boolean needsAcks() {
    return true;
  }

  /** An observer that puts each message to the test, and hands on those that pass it. */
  default Observer only(Predicate<Captured> test) {
    Observer next = this;
    return new Observer() {
      @Override
      public void message(Captured message) {
        if (test.test(message)) {
          next.message(message);
        }
      }

      @Override
      public void gap(Gap gap) {
        next.gap(gap);
      }

      @Override
      public void ended(Conversation conversation) {
        next.ended(conversation);
      }
    };
  }

  /** An observer that shows each message to somebody else first. */
  default Observer precededBy(Consumer<Captured> first) {
    return only(
        message -> {
          first.accept(message);
          return true;
        });
  }
}
