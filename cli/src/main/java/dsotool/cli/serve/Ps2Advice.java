package dsotool.cli.serve;

import dsotool.cli.io.Json;
import dsotool.emulator.Server;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.Ps2Tiers;
import dsotool.emulator.ps2.dns.DnsSettings;
import dsotool.protocol.Ipv4;
import dsotool.protocol.ps2.RacePorts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How to point a console at this server, and why one might not get through. */
record Ps2Advice(Server server, Hosting hosting) {
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (runs(Tier.LOBBY)) {
      lines.add(
          isOpen()
              ? "PS2 accounts: open, so anyone can register in the game"
              : "PS2 accounts: closed; 'dso-tool account add NAME --game ps2' makes one");
    }
    if (runs(Tier.DIRECTORY)) {
      lines.add(
          "PCSX2 host entry (Network & HDD, Internal DNS): "
              + DnsSettings.GAME_NAME
              + " = "
              + advertised());
    }
    if (runs(Tier.DNS)) {
      lines.add("set a console's DNS server to: " + advertised());
    }
    relayPorts().ifPresent(ports -> lines.add("relay ports: " + ports));
    return lines;
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (server.ps2().isPresent() && Ipv4.isLoopback(hosting.advertisedIp())) {
      warnings.add(
          "A PS2 or PCSX2 takes "
              + advertised()
              + " for itself, so only bots can play. Give this machine's LAN address to"
              + " --advertise.");
    } else if (server.ps2().isPresent() && Ipv4.isLoopback(hosting.bindIp())) {
      warnings.add(
          "A console cannot reach " + advertised() + " while --bind keeps the tiers on loopback.");
    }
    for (Tier tier : List.of(Tier.DIRECTORY, Tier.DNS)) {
      if (runs(tier) && server.address(tier).port() != tier.defaultPort()) {
        warnings.add(
            "A console looks for the "
                + tier.id()
                + " tier on port "
                + tier.defaultPort()
                + " alone. Forward that to "
                + server.address(tier).port()
                + ".");
      }
    }
    relayPorts()
        .ifPresent(
            ports ->
                warnings.add(
                    ports.equals(RacePorts.CONSOLE)
                        ? "The relay holds the game's own UDP ports, so it cannot share this"
                            + " machine with a player's PCSX2."
                        : "A console dials the relay on UDP "
                            + RacePorts.CONSOLE
                            + " alone. Forward those to "
                            + ports
                            + ", on a machine that runs no player's PCSX2."));
    return warnings;
  }

  Map<String, @Nullable Object> toJson() {
    return Json.object(
        "accounts",
        isOpen() ? "open" : "closed",
        "hostEntry",
        Json.object("name", DnsSettings.GAME_NAME, "address", advertised()),
        "relayPorts",
        relayPorts().map(ports -> List.of(ports.host(), ports.guest(), ports.ping())).orElse(null));
  }

  private Optional<RacePorts> relayPorts() {
    return server.ps2().flatMap(Ps2Tiers::relayPorts);
  }

  private boolean runs(Tier tier) {
    return hosting.ports().containsKey(tier);
  }

  private boolean isOpen() {
    return server.ps2().orElseThrow().settings().registrationOpen();
  }

  private String advertised() {
    return Ipv4.dotted(hosting.advertisedIp());
  }
}
