package dsotool.cli.options;

import dsotool.emulator.host.Tier;
import dsotool.protocol.ps2.RacePorts;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that move the PS2 game's ports. */
public final class Ps2Ports {
  @Option(
      names = "--directory-port",
      paramLabel = "N",
      description = "Default: 10600, the only one that a console dials.")
  int directory = Tier.DIRECTORY.defaultPort();

  @Option(names = "--lobby-port", paramLabel = "N", description = "Default: 10901.")
  int lobby = Tier.LOBBY.defaultPort();

  @Option(names = "--buddy-port", paramLabel = "N", description = "Default: 10899.")
  int buddy = Tier.BUDDY.defaultPort();

  @Mixin RelayPortsOption relay;

  @Option(names = "--dns-port", paramLabel = "N", description = "Default: 53.")
  int dns = Tier.DNS.defaultPort();

  public RacePorts relay() {
    return relay.ports();
  }

  public Map<Tier, Integer> byTier() {
    Map<Tier, Integer> ports =
        new EnumMap<>(
            Map.of(
                Tier.DIRECTORY,
                directory,
                Tier.LOBBY,
                lobby,
                Tier.BUDDY,
                buddy,
                Tier.RELAY,
                relay().host(),
                Tier.DNS,
                dns));
    ports.forEach((tier, port) -> Bounds.check(tier.portFlag(), port, 0, 65_535));
    return ports;
  }
}
