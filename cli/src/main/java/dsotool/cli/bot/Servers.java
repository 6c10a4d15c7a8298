package dsotool.cli.bot;

import dsotool.cli.io.CommandFailure;
import dsotool.emulator.host.Tier;
import dsotool.net.Hosts;
import dsotool.protocol.Address;

/** Reads the value of {@code --server}. */
final class Servers {
  private Servers() {}

  /** Without a port, the tier's usual one is meant. */
  static Address resolve(String server, Tier tier) {
    return Hosts.resolveWithPort(server.contains(":") ? server : server + ":" + tier.defaultPort())
        .orElseThrow(
            () -> CommandFailure.badInput("--server " + server + " is no IPv4 HOST:PORT."));
  }
}
