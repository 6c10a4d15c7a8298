package dsotool.cli.bot;

import dsotool.bot.ps2.ConsoleFactory;
import dsotool.bot.ps2.RaceScript;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.Ps2Tiers;
import dsotool.net.Network;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.RacePorts;
import java.util.List;
import java.util.function.Consumer;

/** The PS2 game's part of the demo. */
final class Ps2Demo {
  static final List<Tier> TIERS = List.of(Tier.DIRECTORY, Tier.LOBBY, Tier.BUDDY, Tier.RELAY);

  private Ps2Demo() {}

  static DemoResult play(
      Network network, Server server, String password, Consumer<String> narrator, Output output) {
    Address directory = server.address(Tier.DIRECTORY);
    narrator.accept("NASCAR Thunder 2004: directory at " + directory);
    ConsoleFactory consoles = new ConsoleFactory(network.newLoop("ps2-bots"), directory, password);
    RacePorts relay = server.ps2().flatMap(Ps2Tiers::relayPorts).orElseThrow();
    Ps2Races races = new Ps2Races(List.of(RaceScript.start(consoles, 1, relay, narrator).join()));
    if (races.foundNamesTaken()) {
      races =
          new Ps2Races(
              List.of(RaceScript.start(consoles.withOwnNames(), 1, relay, narrator).join()));
    }
    races.printProblems(output);
    return new DemoResult(races.allWell(), Json.object("races", races.toJson()));
  }
}
