package dsotool.net;

import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;

/** An open UDP port. As a sink it sends, from the local address of the route. */
public interface UdpPort extends DatagramSink {
  Address address();

  /** Names who gets what arrives; until then it is dropped. */
  void listen(DatagramSink receiver);

  /** Closes the port, once what was sent has left. */
  void close();
}
