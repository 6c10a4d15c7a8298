package dsotool.protocol.raknet;

import dsotool.protocol.wire.Bits;

/** The application's end of one connection. It hears of the connection only once it is open. */
public interface Peer {
  void receive(Bits message);

  /**
   * The last call, made once, and never from inside a call to {@link Connection}'s sending side.
   */
  void closed(Ending ending);
}
