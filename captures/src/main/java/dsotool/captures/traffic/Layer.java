package dsotool.captures.traffic;

/** What a message is for. */
public enum Layer {
  /** RakNet's handshake before there is a connection. */
  OFFLINE,
  /** RakNet's own messages inside a connection. */
  TRANSPORT,
  /** Clocks and keep-alives, which timers send whatever the player does. */
  TIMER,
  GAME
}
