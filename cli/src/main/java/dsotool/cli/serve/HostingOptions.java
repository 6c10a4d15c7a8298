package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import dsotool.protocol.raknet.RakServer;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where the tiers listen. */
final class HostingOptions {
  private static final String LOOPBACK = Address.loopback(0).host();

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Listen here. Default: 127.0.0.1, or everywhere with --advertise.")
  @Nullable String bind;

  @Option(
      names = "--advertise",
      paramLabel = "HOST",
      description =
          "The address by which clients reach this machine. Behind a VM or NAT it must be given.")
  @Nullable String advertise;

  @Option(
      names = "--connections-per-address",
      paramLabel = "N",
      description = "For each tier. Default: 64, and no limit on loopback.")
  @Nullable Integer perAddress;

  Hosting hosting(Map<Tier, Integer> ports, Output output) {
    int bindIp =
        bind != null ? resolve("--bind", bind) : advertise != null ? Address.ANY : Address.LOOPBACK;
    String host =
        advertise != null
            ? advertise
            : bindIp == Address.ANY ? guessAddress(output) : new Address(bindIp, 0).host();
    int advertisedIp = resolve("--advertise", host);
    if (advertisedIp == Address.ANY) {
      throw CommandFailure.badInput(
          "no client can connect to --advertise "
              + host
              + ". Give the address by which clients reach this machine; --bind 0.0.0.0 is what"
              + " listens everywhere.");
    }
    return new Hosting(
        ports,
        bindIp,
        host,
        advertisedIp,
        perAddress == null
            ? 0
            : Bounds.check("--connections-per-address", perAddress, 1, RakServer.MAX_CONNECTIONS));
  }

  private static String guessAddress(Output output) {
    String guess =
        Hosts.own().stream()
            .map(ip -> new Address(ip, 0))
            .filter(own -> !own.isLoopback())
            .map(Address::host)
            .findFirst()
            .orElse(LOOPBACK);
    output.note(
        "Clients will be sent to "
            + guess
            + ". If they reach this machine by another address, give it to --advertise.");
    return guess;
  }

  private static int resolve(String flag, String host) {
    return Hosts.resolve(host)
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    flag
                        + " "
                        + host
                        + " is neither an IPv4 address nor a name that has one."
                        + (host.contains(":") ? " Ports have flags of their own." : "")));
  }
}
