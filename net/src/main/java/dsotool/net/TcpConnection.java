package dsotool.net;

import dsotool.protocol.Route;

/** One end of a TCP connection. Use it on its loop. */
public interface TcpConnection {
  Route route();

  /** Never blocks. The bytes must not change afterwards, but may go to other connections too. */
  void send(byte[] bytes);

  /** What the peer has been too slow to take. Whoever sends decides how much is too much. */
  long unsentBytes();

  /** Sends what the peer has room for and closes, without waiting for it. */
  void close();
}
