package dsotool.cli.options;

import dsotool.emulator.host.Tier;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The flags that move the PC game's ports. */
public final class PcPorts {
  @Option(
      names = "--login-port",
      paramLabel = "N",
      description = "Default: 2190. For every port, 0 picks a free one.")
  int login = Tier.LOGIN.defaultPort();

  @Option(names = "--character-port", paramLabel = "N", description = "Default: 2192.")
  int character = Tier.CHARACTER.defaultPort();

  @Option(names = "--map-port", paramLabel = "N", description = "Default: 30201.")
  int map = Tier.MAP.defaultPort();

  @Option(names = "--chat-port", paramLabel = "N", description = "Default: 2191.")
  int chat = Tier.CHAT.defaultPort();

  public Map<Tier, Integer> byTier() {
    Map<Tier, Integer> ports =
        new EnumMap<>(
            Map.of(Tier.LOGIN, login, Tier.CHARACTER, character, Tier.MAP, map, Tier.CHAT, chat));
    ports.forEach((tier, port) -> Bounds.check(tier.portFlag(), port, 0, 65_535));
    return ports;
  }
}
