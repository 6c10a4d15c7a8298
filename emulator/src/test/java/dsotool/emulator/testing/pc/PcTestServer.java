package dsotool.emulator.testing.pc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.bot.pc.Launch;
import dsotool.db.GameData;
import dsotool.db.install.ClientPaths;
import dsotool.db.load.ClientData;
import dsotool.db.map.Point;
import dsotool.db.sample.QuestPacker;
import dsotool.db.sample.SampleWorld;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldFile;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** The PC tiers on a simulated network, and strict clients for them. */
public final class PcTestServer implements AutoCloseable {
  public static final GameData SAMPLE = ClientData.loadSample();
  public static final String HOLLOW = "s01_mossy_hollow";
  public static final String HUB = "s02_lantern_hub";
  public static final Point ENTRY = new Point(-20, 0, 40);

  /** The retail client takes from 2 to 11 s, and the world moves on meanwhile. */
  public static final int LOADING_SECONDS = 6;

  public final SimulatedNetwork network = new SimulatedNetwork(1);
  public final Server server;

  public PcTestServer(Path data) {
    this(data, PcSettings.defaults(SAMPLE));
  }

  public PcTestServer(Path data, PcSettings settings) {
    server = start(data, settings, Tier.of(Game.PC));
  }

  /** With its traffic written to a capture. */
  public PcTestServer(Path data, PcSettings settings, Path capture) throws IOException {
    server =
        Server.start(
            network,
            new ServerSettings(
                Hosting.onFreePorts(Tier.of(Game.PC)), data, capture, 7, () -> settings));
  }

  /** A world with no creatures but those that a test spawns. */
  public static PcSettings emptyWorld() {
    return world(Content.NONE, new Tuning(0, null, 0, null, null, null));
  }

  /** The sample world after these SQL statements, as another client's data would differ. */
  public static GameData sampleWith(Path folder, String statements) {
    try {
      Path file =
          Files.write(
              Files.createTempFile(folder, "static", ".db4"),
              SampleWorld.install().file(ClientPaths.DATABASE).orElseThrow().read());
      try (java.sql.Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
          Statement statement = connection.createStatement()) {
        statement.executeUpdate(statements);
      }
      try (ClientData data = ClientData.inFile(file, List.of())) {
        return data.load();
      }
    } catch (IOException | SQLException e) {
      throw new AssertionError(e);
    }
  }

  /** The sample world with these {@code Quest} elements in place of its own. */
  public static GameData sampleWithQuests(String quests) {
    byte[] pack = QuestPacker.pack(("<Quests>" + quests + "</Quests>").getBytes(UTF_8));
    try (ClientData data = ClientData.open(SampleWorld.withQuests(pack), List.of(), "")) {
      return data.load();
    }
  }

  public static PcSettings world(Content content, Tuning tuning) {
    return PcSettings.defaults(SAMPLE)
        .with(
            new MapTier.Settings(
                null, WorldFile.fixed(content), tuning, Shop.DEFAULT, 2, Runnable::run));
  }

  /** Another process, as it were, on the same network. */
  public Server start(Path data, PcSettings settings, List<Tier> tiers) {
    try {
      return Server.start(
          network, new ServerSettings(Hosting.onFreePorts(tiers), data, null, 7, () -> settings));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A client of this account that has dialled the login tier. */
  public TestPlayer player(int accountId) {
    return player(accountId, TestPlayer.ANY_SESSION, ClientBuild.REL261);
  }

  public TestPlayer player(int accountId, SessionId session, ClientBuild build) {
    return new TestPlayer(
        network,
        network,
        new Launch(
            server.address(Tier.LOGIN),
            server.address(Tier.CHAT),
            accountId,
            session,
            Launch.Dialects.of(build),
            server.pc().orElseThrow().settings().data(),
            Duration.ofSeconds(LOADING_SECONDS)));
  }

  /** With the newest build, and no chat tier. */
  public Launch launchOfBot(int accountId) {
    return new Launch(
        server.address(Tier.LOGIN),
        null,
        accountId,
        TestPlayer.ANY_SESSION,
        Launch.Dialects.of(ClientBuild.NEWEST),
        SAMPLE,
        Duration.ofSeconds(LOADING_SECONDS));
  }

  /** A warrior in the world, on an account that its name decides. */
  public TestPlayer enter(String name) {
    return enter(name, CharClass.WARRIOR);
  }

  public TestPlayer enter(String name, CharClass charClass) {
    return player(name.toLowerCase(Locale.ROOT).hashCode() & 0xFFFF).enterAs(name, charClass);
  }

  /** Types a line on the operator's console, and lets its results arrive. */
  public String operate(String line) {
    String answer = String.join("\n", server.operate(line).lines());
    pass(0.5);
    return answer;
  }

  public void pass(double seconds) {
    network.runFor(Duration.ofMillis(Math.round(seconds * 1000)));
  }

  @Override
  public void close() {
    server.close();
  }
}
