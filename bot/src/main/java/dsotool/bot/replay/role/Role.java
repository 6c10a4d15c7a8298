package dsotool.bot.replay.role;

import dsotool.captures.Protocol;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Plays one game's recorded client: it says what to wait for, and renews what a server makes anew.
 */
public interface Role {

  /** Whether a connection's first message is the one that such a connection starts with. */
  boolean isOpening(Captured message, Part part);

  Wait waitFor(Captured message, Part part);

  /** Where this message from the live server sends the client next. */
  Optional<Handoff> handoffIn(Part live);

  /** Notes what the live server said in place of the recorded one. */
  void learn(Conversation connection, Part recorded, Part live);

  /** Hears all that the recorded server said, awaited or not. */
  default void seeRecorded(Conversation connection, Part part) {}

  /** The same for the live server. {@code connection} is the recorded one that is being played. */
  default void seeLive(Conversation connection, Part part) {}

  /** False while the client's message names something that the live server may yet show. */
  default boolean isReady(Captured message, Part part) {
    return true;
  }

  /** The client's message with the live server's ids and keys in it. */
  Bits renew(Captured message, Part part);

  /** Call this on the loop. {@code tap} is shown every payload, on the loop. */
  LiveConnection dial(Loop loop, Address server, BiConsumer<Side, byte[]> tap);

  Protocol protocol();

  /** How long a recorded message of the server's is waited for. */
  enum Wait {
    NOT_AT_ALL,
    /** It depends on timers or on other players, so it may never come. */
    BRIEFLY,
    /** The client would not have gone on without it. */
    PATIENTLY
  }

  /** Where a tier is, as {@code host:port}. */
  record Handoff(String tier, String target) {}
}
