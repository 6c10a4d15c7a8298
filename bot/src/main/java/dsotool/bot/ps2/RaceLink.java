package dsotool.bot.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.bot.Violation;
import dsotool.bot.ps2.console.RaceStart;
import dsotool.net.Loop;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.ps2.RacePorts;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A console's end of a race. The game's datagrams are unknown, so these only carry the seed. */
final class RaceLink {
  private final UdpPort port;
  private final Route route;
  private final RaceStart session;
  private int received;
  private boolean confused;

  /** {@code relay} is null for a direct race. */
  RaceLink(Loop loop, int ip, RaceStart session, @Nullable RacePorts relay) {
    this.session = session;
    RacePorts ports = relay != null ? relay : RacePorts.CONSOLE;
    // A relay learns any port, and may hold the game's own on this very machine.
    int ownPort = relay != null ? 0 : session.isHost() ? ports.host() : ports.guest();
    port = loop.bindUdp(new Address(ip, ownPort), Set.of());
    route =
        new Route(
            port.address(),
            new Address(session.dialIp(), session.isHost() ? ports.guest() : ports.host()));
    port.listen(this::receive);
  }

  /** Sends one datagram, and returns how many have come. */
  int drive() {
    Violation.unless(
        !confused, () -> session.self() + " got a datagram that its opponent did not send");
    port.accept(route, payloadOf(session.self()));
    return received;
  }

  void close() {
    port.close();
  }

  private void receive(Route from, byte[] payload) {
    // A console, like a NAT, takes datagrams only from where it sends its own.
    if (from.remote().equals(route.remote())) {
      received++;
      confused |= !Arrays.equals(payload, payloadOf(session.opponent()));
    }
  }

  private byte[] payloadOf(String driver) {
    return (session.seed() + " " + (driver.equals(session.host()) ? "host" : "guest"))
        .getBytes(ISO_8859_1);
  }
}
