package dsotool.net;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.Bits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A RakNet server on a simulated network, with a record of everything that it sent. */
final class Rig {
  static final Address SERVER = Address.loopback(2190);

  record Sent(long time, Address to, int size, Packet packet) {}

  final SimulatedNetwork network;
  final RakServer server;
  final List<Endpoint> accepted = new ArrayList<>();
  final List<Sent> sent = new ArrayList<>();
  private final RakSettings settings;

  Rig() {
    this(1, RakSettings.DEFAULT);
  }

  Rig(long seed, RakSettings settings) {
    this.settings = settings;
    network = new SimulatedNetwork(seed);
    UdpPort port = network.bindUdp(SERVER, Set.of());
    server =
        new RakServer(
            network.scheduler(),
            port,
            settings,
            77,
            connection -> {
              accepted.add(new Endpoint());
              return latest().connected(connection);
            });
    port.listen(server::receive);
    network.tap(
        (route, payload) -> {
          if (route.local().equals(SERVER)) {
            sent.add(
                new Sent(
                    network.scheduler().now(),
                    route.remote(),
                    payload.length,
                    Packet.layoutFor(payload[0]).decode(Bits.of(payload))));
          }
        });
  }

  /** A message that starts with an application's id and is different for each number. */
  static Bits message(int number, int bits) {
    byte[] bytes = new byte[(bits + 7) / 8];
    new Random(number).nextBytes(bytes);
    bytes[0] = (byte) 0x90;
    return Bits.of(bytes, bits);
  }

  Endpoint connect() {
    Endpoint client = new Endpoint();
    int before = accepted.size();
    new Dialler(network, settings, 5).dial(SERVER, client);
    await(() -> client.connection != null && accepted.size() > before);
    return client;
  }

  /** The server's end of the newest connection. */
  Endpoint latest() {
    return accepted.get(accepted.size() - 1);
  }

  void await(BooleanSupplier condition) {
    assertThat(network.runUntil(condition, Duration.ofMinutes(5))).isTrue();
  }

  void runMillis(int millis) {
    network.runFor(Duration.ofMillis(millis));
  }

  <T> List<T> sent(Class<T> type) {
    return sent.stream().map(Sent::packet).filter(type::isInstance).map(type::cast).toList();
  }

  /** The frames that carried an application's message or a fragment, in the order sent. */
  List<Frame> dataFrames() {
    return sent(Datagram.class).stream()
        .flatMap(datagram -> datagram.frames().stream())
        .filter(frame -> frame.split() != null || frame.payload().firstByte() == 0x90)
        .toList();
  }

  /** A peer that sends exactly what a test tells it to. */
  final class Puppet {
    private final UdpPort port;
    private int number;
    private int reliableIndex;

    Puppet() {
      this(Address.LOOPBACK);
    }

    Puppet(int ip) {
      port = network.bindUdp(new Address(ip, 0), Set.of());
    }

    void send(byte[] payload) {
      port.accept(new Route(port.address(), SERVER), payload);
      runMillis(2);
    }

    void send(Offline message) {
      send(Offline.toBytes(message));
    }

    void send(Frame frame) {
      send(new Datagram(Datagram.USUAL_FLAGS, number++, List.of(frame)).toBytes());
    }

    void sendReliable(Frame.Split split, Bits payload) {
      send(new Frame(Reliability.RELIABLE, reliableIndex++, 0, 0, 0, split, payload));
    }

    void ping() {
      send(
          new Frame(
              Reliability.UNRELIABLE,
              0,
              0,
              0,
              0,
              null,
              Control.LAYOUT.encode(new Control.Ping(1))));
    }

    Puppet connect(long guid, int mtu) {
      number = 0;
      reliableIndex = 0;
      send(Offline.OpenRequest1.probing(mtu));
      send(new Offline.OpenRequest2(SERVER, mtu, guid));
      sendReliable(null, Control.LAYOUT.encode(new Control.ConnectionRequest(guid, 0, 0)));
      send(Receipt.ack(List.of(new Receipt.Range(0, 0))).toBytes());
      sendReliable(
          null,
          Control.LAYOUT.encode(
              new Control.NewIncomingConnection(
                  SERVER, Control.addressSlots(port.address()), 0, 0)));
      return this;
    }
  }
}
