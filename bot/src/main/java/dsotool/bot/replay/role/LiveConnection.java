package dsotool.bot.replay.role;

import dsotool.protocol.wire.Bits;

/** A live connection. Send and close on its loop; its state may be read from any thread. */
public interface LiveConnection {
  enum State {
    DIALLING,
    OPEN,
    OVER
  }

  State state();

  /** Does nothing unless it is open. */
  void send(Bits message);

  void close();
}
