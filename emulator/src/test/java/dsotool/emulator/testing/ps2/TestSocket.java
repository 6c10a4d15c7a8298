package dsotool.emulator.testing.ps2;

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
public final class TestSocket {
  public final List<byte[]> received = new ArrayList<>();
  private final Ps2TestServer ps2;
  private final UdpPort port;
  private final Route route;

  public TestSocket(Ps2TestServer ps2, String ip, int serverPort) {
    this.ps2 = ps2;
    port = ps2.network.bindUdp(new Address(Ps2TestServer.ip(ip), 0), Set.of());
    route =
        new Route(
            port.address(), new Address(Ps2TestServer.ip(Ps2TestServer.ADVERTISED), serverPort));
    port.listen(
        (from, payload) -> {
          assertThat(from).isEqualTo(route);
          received.add(payload);
        });
  }

  public void send(String text) {
    send(text.getBytes(ISO_8859_1));
  }

  public void send(byte[] payload) {
    port.accept(route, payload);
    ps2.network.runFor(Duration.ofMillis(5));
  }

  public List<String> texts() {
    return received.stream().map(payload -> new String(payload, ISO_8859_1)).toList();
  }
}
