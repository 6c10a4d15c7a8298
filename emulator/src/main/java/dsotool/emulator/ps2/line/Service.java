package dsotool.emulator.ps2.line;

import java.time.Duration;

/** What a TCP tier does with its connections. */
public interface Service {
  /** The frame that the server sends every so often, and that the console echoes. */
  default String keepAliveVerb() {
    return "~png";
  }

  /** How long a connection may stay without signing in. */
  Duration signInPatience();

  Caller pickUp(Line line);

  /** The tier's side of one connection. */
  @FunctionalInterface
  interface Caller {
    /** Answers now or later, or throws {@link Refused}. The next request waits for that. */
    void handle(Request request);

    default void hungUp() {}
  }
}
