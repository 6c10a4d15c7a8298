package dsotool.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.bot.pc.PcClient;
import dsotool.bot.replay.Loopback;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.emulator.Server;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replays over real loopback sockets, against servers in this JVM. */
class ReplayTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @TempDir Path folder;

  @Test
  void aLoginAndSelectionAgreeWithTheirOwnReplay() throws IOException {
    record(folder.resolve("data"), null, "Wilma");
    Path selection = folder.resolve("selection.jsonl");
    record(folder.resolve("data"), selection, "Wilma");
    Path again = folder.resolve("again.jsonl");

    JsonNode outcome =
        replay(Game.PC, folder.resolve("data"), selection, "--capture", again).json();

    assertThat(outcome.path("played").asInt()).isEqualTo(3);
    assertThat(Run.of("decode", again, "--command", "CharacterSelection").out())
        .contains("operation=3", "operation=5");
    assertThat(Run.of("diff", selection, again).out()).startsWith("No differences");

    Run strange = replay(Game.PC, folder.resolve("empty"), selection, "--patience", 0.3);
    assertThat(strange.status()).isEqualTo(1);
    assertThat(Recordings.lines(strange).get(0).at("/differences/0/name").asText())
        .isEqualTo("CharacterSelection");
  }

  @Test
  void aFreshCharacterIdIsCarriedIntoTheNextHello() throws IOException {
    Path creation = folder.resolve("creation.jsonl");
    record(folder.resolve("first"), creation, "Wilma");
    record(folder.resolve("second"), null, "Somebody");
    Path again = folder.resolve("again.jsonl");

    replay(Game.PC, folder.resolve("second"), creation, "--capture", again).json();

    assertThat(Run.of("report", creation).out()).contains("as character 1");
    assertThat(Run.of("report", again).out()).contains("as character 2");
  }

  @Test
  void aRetailClientsLoginIsAnsweredAsTheRealServiceAnsweredIt() throws IOException {
    JsonNode outcome =
        replay(
                Game.PC,
                folder.resolve("data"),
                TestCaptures.write(folder, TestCaptures.recordedLogin()))
            .json();

    assertThat(outcome.path("compared").asInt()).isEqualTo(4);
  }

  @Test
  void aLobbySessionSignsInUnderFreshKeys() throws IOException {
    Path again = folder.resolve("again.jsonl");

    replay(Game.PS2, folder.resolve("data"), Recordings.ps2(), "--capture", again, "--patience", 2);

    // A timer sends these to whoever is signed in just then, which a real clock leaves to chance.
    Run diff = Run.of("diff", Recordings.ps2(), again, "--ignore", "+pop,+rom");
    assertThat(diff.out()).startsWith("No differences");
    assertThat(Run.of("diff", Recordings.ps2(), again, "--all", "--limit", 1000).out())
        .contains("tags.SKEY", "tags.PASS", "tags.LKEY");
  }

  @Test
  void aTierThatDoesNotAnswerIsNamedWithItsFlag() throws IOException {
    try (DatagramSocket mute = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      Path login = TestCaptures.write(folder, TestCaptures.recordedLogin());

      Run run = Run.of("replay", login, "--server", Address.loopback(mute.getLocalPort()));

      assertThat(run.status()).isOne();
      assertThat(run.err()).contains("where the login tier should be", "--tier login=HOST:PORT");
    }
  }

  @Test
  void onlyLoopbackIsAnAddress() {
    assertThat(Loopback.parse("localhost:2190")).contains(Address.loopback(2190));
    assertThat(Loopback.parse("127.0.0.2:1")).isPresent();
    assertThat(
            List.of(
                "192.0.2.1:2190",
                "0.0.0.0:2190",
                "127.0.0.1.invalid:1",
                "127.0.0.1",
                "127.0.0.1:65536"))
        .allMatch(text -> Loopback.parse(text).isEmpty());
    Run.of("replay", Recordings.pc(), "--server", "nonsense").isRefusedWith("loopback");
  }

  private Run replay(Game game, Path data, Path capture, Object... flags) throws IOException {
    try (Network network = new RealNetwork();
        Server server = Server.start(network, Recordings.serving(Tier.of(game), data, null))) {
      Address entrance = server.address(game == Game.PC ? Tier.LOGIN : Tier.DIRECTORY);
      return Run.of(
          Stream.concat(
                  Stream.of(
                      "replay", capture, "--server", entrance, "--fast", "--json", "--seconds", 30),
                  Stream.of(flags))
              .toArray());
    }
  }

  /** Logs in, creates the character or else selects it, and stops once a map is named. */
  private static void record(Path data, Path capture, String name) throws IOException {
    Path whole = Files.createTempFile(data.getParent(), "whole", ".jsonl");
    try (SimulatedNetwork network = new SimulatedNetwork(1);
        Server server = Server.start(network, Recordings.serving(Tier.of(Game.PC), data, whole))) {
      PcClient client =
          new PcClient(
              network, Recordings.launch(server, name.length(), Recordings.sessionOf(1)), 1);
      client.start();
      assertThat(network.runUntil(() -> client.screen().isPresent(), PATIENCE)).isTrue();
      network.runFor(Duration.ofSeconds(1));
      client.send(
          client.screen().orElseThrow() instanceof CharacterSelection roster
              ? CharacterSelection.request(
                  CharacterSelection.PLAY, roster.characters().get(0).characterId())
              : CharacterGeneration.request(
                  CharacterGeneration.CREATE, name, new Look(0, 0, Style.PLAIN)));
      assertThat(network.runUntil(() -> client.world().isPresent(), PATIENCE)).isTrue();
      Set<Integer> ports =
          Set.of(server.address(Tier.LOGIN).port(), server.address(Tier.CHARACTER).port());
      network.runFor(Duration.ofSeconds(1));
      if (capture != null) {
        Files.move(
            TestCaptures.write(
                data,
                TestCaptures.read(whole).stream()
                    .filter(each -> ports.contains(each.serverPort()))
                    .toList()),
            capture);
      }
    }
  }
}
