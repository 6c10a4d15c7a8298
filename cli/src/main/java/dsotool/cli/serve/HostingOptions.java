package dsotool.cli.serve;

import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import dsotool.cli.options.Bounds;
import dsotool.cli.options.RelayPortsOption;
import dsotool.db.Nearest;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import dsotool.protocol.raknet.RakServer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say which tiers run, and where. */
final class HostingOptions {
  private static final String LOOPBACK = Address.loopback(0).host();

  @Option(
      names = "--tier",
      paramLabel = "NAME",
      split = ",",
      description =
          "What to run: all (default); pc or any of login, character, map, chat; ps2 or any of"
              + " directory, lobby, buddy. relay and dns run only when named.")
  List<String> tiers = new ArrayList<>();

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

  @Option(
      names = "--login-port",
      paramLabel = "N",
      description = "Default: 2190. For every port, 0 picks a free one.")
  int loginPort = Tier.LOGIN.defaultPort();

  @Option(names = "--character-port", paramLabel = "N", description = "Default: 2192.")
  int characterPort = Tier.CHARACTER.defaultPort();

  @Option(names = "--map-port", paramLabel = "N", description = "Default: 30201.")
  int mapPort = Tier.MAP.defaultPort();

  @Option(names = "--chat-port", paramLabel = "N", description = "Default: 2191.")
  int chatPort = Tier.CHAT.defaultPort();

  @Option(
      names = "--directory-port",
      paramLabel = "N",
      description = "Default: 10600, the only one that a console dials.")
  int directoryPort = Tier.DIRECTORY.defaultPort();

  @Option(names = "--lobby-port", paramLabel = "N", description = "Default: 10901.")
  int lobbyPort = Tier.LOBBY.defaultPort();

  @Option(names = "--buddy-port", paramLabel = "N", description = "Default: 10899.")
  int buddyPort = Tier.BUDDY.defaultPort();

  @Mixin RelayPortsOption relay;

  @Option(names = "--dns-port", paramLabel = "N", description = "Default: 53.")
  int dnsPort = Tier.DNS.defaultPort();

  Hosting hosting(Output output) {
    Map<Tier, Integer> ports = new EnumMap<>(Tier.class);
    for (String name : tiers.isEmpty() ? List.of("all") : tiers) {
      tiersNamed(name.strip().toLowerCase(Locale.ROOT))
          .forEach(tier -> ports.put(tier, Bounds.check(tier.portFlag(), portOf(tier), 0, 65_535)));
    }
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

  int portOf(Tier tier) {
    return switch (tier) {
      case LOGIN -> loginPort;
      case CHARACTER -> characterPort;
      case MAP -> mapPort;
      case CHAT -> chatPort;
      case DIRECTORY -> directoryPort;
      case LOBBY -> lobbyPort;
      case BUDDY -> buddyPort;
      case RELAY -> relay.ports().host();
      case DNS -> dnsPort;
    };
  }

  private static List<Tier> tiersNamed(String name) {
    Map<String, List<Tier>> groups = new LinkedHashMap<>();
    groups.put(
        "all", Arrays.stream(Game.values()).flatMap(game -> Tier.of(game).stream()).toList());
    Arrays.stream(Game.values()).forEach(game -> groups.put(game.id(), Tier.of(game)));
    Arrays.stream(Tier.values()).forEach(tier -> groups.put(tier.id(), List.of(tier)));
    return Optional.ofNullable(groups.get(name))
        .orElseThrow(
            () ->
                CommandFailure.badInput(
                    "there is no tier "
                        + name
                        + ". "
                        + Nearest.suggest(
                            name,
                            groups.keySet(),
                            "Choose from " + String.join(", ", groups.keySet()) + ".")));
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
