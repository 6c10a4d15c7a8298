package dsotool.net;

import dsotool.protocol.Address;

/** A TCP port that listens. */
public interface TcpPort {
  Address address();

  /** Takes no more connections; those that it has made stay open. */
  void close();
}
