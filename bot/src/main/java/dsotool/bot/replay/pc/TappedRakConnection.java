package dsotool.bot.replay.pc;

import dsotool.bot.replay.role.LiveConnection;
import dsotool.net.Loop;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.Side;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.wire.Bits;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A RakNet connection whose every datagram is shown to a tap. */
final class TappedRakConnection implements LiveConnection, RakClient.Listener, Peer {
  private final UdpPort port;
  private final RakClient client;
  private @Nullable Connection connection;
  private volatile State state = State.DIALLING;

  TappedRakConnection(Loop loop, Address server, long guid, BiConsumer<Side, byte[]> tap) {
    UdpPort bound = loop.bindUdp(Address.loopback(0), Set.of());
    DatagramSink tapped =
        (route, payload) -> {
          tap.accept(Side.CLIENT, payload);
          bound.accept(route, payload);
        };
    RakClient dialling =
        new RakClient(
            loop.scheduler(),
            tapped,
            RakSettings.DEFAULT,
            new Route(bound.address(), server),
            guid,
            this);
    bound.listen(
        (route, payload) -> {
          if (route.remote().equals(server)) {
            tap.accept(Side.SERVER, payload);
            dialling.receive(route, payload);
          }
        });
    port = bound;
    client = dialling;
  }

  @Override
  public State state() {
    return state;
  }

  @Override
  public void send(Bits message) {
    if (connection != null) {
      connection.send(message);
    }
  }

  @Override
  public void close() {
    client.close();
  }

  @Override
  public Peer connected(Connection opened) {
    connection = opened;
    state = State.OPEN;
    return this;
  }

  @Override
  public void receive(Bits message) {
    // The replay reads the answers from the tap, exactly as it reads the recording.
  }

  @Override
  public void closed(Ending ending) {
    state = State.OVER;
  }

  @Override
  public void finished(Ending ending) {
    state = State.OVER;
    port.close();
  }
}
