package dsotool.cli.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.DemoScript;
import dsotool.cli.Run;
import dsotool.db.load.ClientData;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Hosting;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.SessionId;
import dsotool.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Captures for the workbench's tests, and ways to plant faults in them. */
public final class Recordings {
  private static final Map<String, Path> MADE = new HashMap<>();

  private Recordings() {}

  /** The PC demo, played on the simulated network. */
  public static Path pc() {
    return MADE.computeIfAbsent("pc", name -> once(Recordings::playPc));
  }

  public static Path ps2() {
    return MADE.computeIfAbsent(
        "ps2",
        name -> once(file -> Run.of("demo", "--game", "ps2", "--json", "--capture", file).json()));
  }

  public static ServerSettings serving(List<Tier> tiers, Path data, Path capture) {
    return new ServerSettings(
        Hosting.onFreePorts(tiers),
        data,
        capture,
        1,
        () -> {
          try (ClientData sample = ClientData.sample(List.of())) {
            return PcSettings.defaults(sample.load())
                .with(new CharacterTier.Settings(Duration.ZERO, Shop.DEFAULT));
          }
        });
  }

  public static Launch launch(Server server, int number, UUID session) {
    return new Launch(
        server.address(Tier.LOGIN),
        server.address(Tier.CHAT),
        7_000_000 + number,
        new SessionId(session),
        Launch.Dialects.of(ClientBuild.REL261),
        server.pc().orElseThrow().settings().data());
  }

  /** The session id of the PC demo's bot with this number. */
  public static UUID sessionOf(int number) {
    return UUID.nameUUIDFromBytes(new byte[] {(byte) number});
  }

  /** Every line that a run printed as JSON, whatever its exit status. */
  public static List<JsonNode> lines(Run run) throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(run.out()).readAll();
  }

  private interface Maker {
    void make(Path file) throws IOException;
  }

  /** They lie under the build's own folder, so that nothing has to clear them away. */
  private static Path once(Maker maker) {
    try {
      Path file =
          Files.createTempDirectory(Project.root().resolve("cli/target"), "recording")
              .resolve("demo.jsonl");
      maker.make(file);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void playPc(Path file) throws IOException {
    try (SimulatedNetwork network = new SimulatedNetwork(1);
        Server server =
            Server.start(network, serving(Tier.of(Game.PC), file.resolveSibling("data"), file))) {
      List<Bot> bots =
          IntStream.of(1, 2)
              .mapToObj(
                  number ->
                      new Bot(
                          network,
                          launch(server, number, sessionOf(number)),
                          number,
                          Bot.nameOf(number),
                          line -> {}))
              .toList();
      List<CompletableFuture<Bot.Report>> reports = DemoScript.start(bots);
      assertThat(
              network.runUntil(
                  () -> reports.stream().allMatch(CompletableFuture::isDone),
                  Duration.ofMinutes(5)))
          .isTrue();
    }
  }
}
