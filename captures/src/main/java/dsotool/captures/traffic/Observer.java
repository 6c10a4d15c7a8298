package dsotool.captures.traffic;

import dsotool.captures.CommandTrace;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hears what a capture holds. Each side's messages come in the order in which it meant them. */
@FunctionalInterface
public interface Observer {
  void message(Captured message);

  default void gap(Gap gap) {}

  /** How the client read a command. {@code usual} is the PC grammar for traffic without a hello. */
  default void trace(CommandTrace trace, Grammar usual) {}

  /** Nothing more will come for this connection. */
  default void ended(Conversation conversation) {}

  /** All that has arrived was handed on: the input is over, or keeps its reader waiting. */
  default void caughtUp() {}

  /** An observer that is handed what a step makes of each message, unless that is null. */
  default Observer after(Function<Captured, @Nullable Captured> step) {
    Observer next = this;
    return new Observer() {
      @Override
      public void message(Captured message) {
        Captured made = step.apply(message);
        if (made != null) {
          next.message(made);
        }
      }

      @Override
      public void gap(Gap gap) {
        next.gap(gap);
      }

      @Override
      public void trace(CommandTrace trace, Grammar usual) {
        next.trace(trace, usual);
      }

      @Override
      public void ended(Conversation conversation) {
        next.ended(conversation);
      }

      @Override
      public void caughtUp() {
        next.caughtUp();
      }
    };
  }

  /** An observer that puts each message to the test, and hands on those that pass it. */
  default Observer only(Predicate<Captured> test) {
    return after(message -> test.test(message) ? message : null);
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
