package dsotool.bench;

import dsotool.net.Loop;
import dsotool.net.UdpPort;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.wire.Bits;
import java.time.Duration;
import java.util.Set;

/** Our RakNet as an echo server, in a process of its own so that its CPU time can be read. */
public final class EchoServer {
  private static final Duration LIFETIME = Duration.ofMinutes(2);

  private EchoServer() {}

  public static void main(String[] args) {
    try (RealNetwork network = new RealNetwork()) {
      Loop loop = network.newLoop("echo");
      loop.execute(
          () -> {
            UdpPort port = loop.bindUdp(Address.loopback(Integer.parseInt(args[0])), Set.of());
            port.listen(
                new RakServer(loop.scheduler(), port, RakSettings.paced(0), 1, EchoServer::echoing)
                    ::receive);
            System.out.println("ready");
          });
      Pause.of(LIFETIME);
    }
  }

  private static Peer echoing(Connection connection) {
    return new Peer() {
      @Override
      public void receive(Bits message) {
        connection.send(message);
      }

      @Override
      public void closed(Ending ending) {}
    };
  }
}
