package dsotool.cli.doctor;

import dsotool.captures.Protocol;
import dsotool.emulator.host.Tier;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.DatagramChannel;
import java.nio.channels.NetworkChannel;
import java.nio.channels.ServerSocketChannel;

/** Checks that a tier could listen, by listening on loopback for a moment. */
final class PortCheck {
  private PortCheck() {}

  static CheckResult of(Tier tier, int port) {
    String check = tier.id() + " port";
    String name = tier.protocol().key() + " " + port;
    try (NetworkChannel channel =
        tier.protocol() == Protocol.UDP ? DatagramChannel.open() : ServerSocketChannel.open()) {
      channel.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return CheckResult.ok(check, port == 0 ? "a free one is picked" : name + " is free");
    } catch (IOException e) {
      String step =
          String.valueOf(e.getMessage()).contains("denied")
              ? "To serve this tier, run as an administrator"
              : "Unless that is your own server, stop what holds it";
      return CheckResult.note(
          check,
          "%s cannot be used (%s). %s, or choose another with serve %s."
              .formatted(name, e.getMessage(), step, tier.portFlag()));
    }
  }
}
