package dsotool.net;

import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import java.util.Set;

/** Opens RakNet connections as the retail client does: one GUID, and a new port for each. */
public final class Dialler {
  private final Loop loop;
  private final RakSettings settings;
  private final long guid;

  public Dialler(Loop loop, RakSettings settings, long guid) {
    this.loop = loop;
    this.settings = settings;
    this.guid = guid;
  }

  /** Call this on the loop. The port closes when the client has finished. */
  public RakClient dial(Address server, RakClient.Listener listener) {
    UdpPort port =
        loop.bindUdp(
            new Address(server.isLoopback() ? Address.LOOPBACK : Address.ANY, 0), Set.of());
    RakClient client =
        new RakClient(
            loop.scheduler(),
            port,
            settings,
            new Route(port.address(), server),
            guid,
            new RakClient.Listener() {
              @Override
              public Peer connected(Connection connection) {
                return listener.connected(connection);
              }

              @Override
              public void finished(Ending ending) {
                port.close();
                listener.finished(ending);
              }
            });
    port.listen(client::receive);
    return client;
  }
}
