package dsotool.cli.ps2;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A simulated socket that talks to one port of the server and, like a NAT, hears only that. */
final class Udp {
  final List<byte[]> received = new ArrayList<>();
  private final Speedway track;
  private final UdpPort port;
  private final Route route;

  Udp(Speedway track, String ip, int serverPort) {
    this.track = track;
    port = track.network.bindUdp(new Address(Speedway.ip(ip), 0), Set.of());
    route = new Route(port.address(), new Address(Speedway.ip(Speedway.ADVERTISED), serverPort));
    port.listen(
        (from, payload) -> {
          assertThat(from).isEqualTo(route);
          received.add(payload);
        });
  }

  void send(String text) {
    send(text.getBytes(ISO_8859_1));
  }

  void send(byte[] payload) {
    port.accept(route, payload);
    track.network.runFor(Duration.ofMillis(5));
  }

  List<String> texts() {
    return received.stream().map(payload -> new String(payload, ISO_8859_1)).toList();
  }
}
