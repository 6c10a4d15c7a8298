package dsotool.net;

import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.wire.Bits;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One end of a RakNet connection that notes what happens to it. */
final class Endpoint implements Peer, RakClient.Listener {
  final List<Bits> received = new CopyOnWriteArrayList<>();
  volatile Connection connection;
  volatile Ending ending;

  @Override
  public Peer connected(Connection opened) {
    connection = opened;
    return this;
  }

  @Override
  public void receive(Bits message) {
    received.add(message);
  }

  @Override
  public void closed(Ending how) {
    ending = how;
  }

  @Override
  public void finished(Ending how) {
    ending = ending == null ? how : ending;
  }
}
