package dsotool.emulator.ps2.session;

import java.time.Duration;

/** What a TCP tier does with its connections. */
public interface TcpService {
  /** The frame that the server sends every so often, and that the console echoes. */
  default String keepAliveVerb() {
    return "~png";
  }

  /** How long a connection may stay without signing in. */
  Duration signInPatience();

  Handler accept(ConsoleSession session);

  /** The tier's side of one connection. */
  @FunctionalInterface
  interface Handler {
    /**
     * Answers now or later, or throws {@link RefusedException}. The next request waits for that.
     */
    void handle(Request request);

    default void closed() {}
  }
}
