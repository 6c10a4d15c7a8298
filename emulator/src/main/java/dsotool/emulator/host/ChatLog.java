package dsotool.emulator.host;

/** Takes what players say. It never blocks, and may be used from any thread. */
@FunctionalInterface
public interface ChatLog {
  ChatLog OFF = (game, place, speaker, text) -> {};

  /** {@code place} is a channel, a room, or {@code to NAME}. */
  void add(Game game, String place, String speaker, String text);
}
