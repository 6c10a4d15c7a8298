package dsotool.cli.pc;

import dsotool.bot.pc.Launch;
import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The PC tiers on a simulated network, with seats for strict clients. */
final class Table implements AutoCloseable {
  static final GameData SAMPLE = ClientData.loadSample();
  static final String HOLLOW = "s01_mossy_hollow";
  static final String HUB = "s02_lantern_hub";
  static final Point ENTRY = new Point(-20, 0, 40);

  final SimulatedNetwork network = new SimulatedNetwork(1);
  final Server server;

  Table(Path data) {
    this(data, PcSettings.defaults(SAMPLE));
  }

  Table(Path data, PcSettings settings) {
    server = start(data, settings, Tier.of(Game.PC));
  }

  /** A world with no creatures but those that a test spawns. */
  static PcSettings emptyWorld() {
    return world(Content.NONE, new Tuning(0, null, 0, null, null, null));
  }

  static PcSettings world(Content content, Tuning tuning) {
    return PcSettings.defaults(SAMPLE)
        .with(new MapTier.Settings(null, content, tuning, Shop.DEFAULT, 2, Runnable::run));
  }

  /** Another process, as it were, on the same network. */
  Server start(Path data, PcSettings settings, List<Tier> tiers) {
    try {
      return Server.start(
          network, new ServerSettings(Hosting.onFreePorts(tiers), data, null, 7, () -> settings));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A client of this account that has dialled the login tier. */
  Seat seat(int accountId) {
    return seat(accountId, Seat.ANY_SESSION, ClientBuild.REL261);
  }

  Seat seat(int accountId, SessionId session, ClientBuild build) {
    return new Seat(
        network,
        network,
        new Launch(
            server.address(Tier.LOGIN),
            server.address(Tier.CHAT),
            accountId,
            session,
            Launch.Dialects.of(build),
            server.pc().orElseThrow().settings().data()));
  }

  /** A warrior in the world, on an account that its name decides. */
  Seat enter(String name) {
    return enter(name, CharClass.WARRIOR);
  }

  Seat enter(String name, CharClass charClass) {
    return seat(name.toLowerCase(Locale.ROOT).hashCode() & 0xFFFF).enterAs(name, charClass);
  }

  /** Types a line on the operator's console, and lets its results arrive. */
  String operate(String line) {
    String answer = String.join("\n", server.pc().orElseThrow().operate(line));
    pass(0.5);
    return answer;
  }

  void pass(double seconds) {
    network.runFor(Duration.ofMillis(Math.round(seconds * 1000)));
  }

  @Override
  public void close() {
    server.close();
  }
}
