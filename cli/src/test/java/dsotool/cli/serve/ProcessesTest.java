package dsotool.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.Loop;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.wire.Bits;
import dsotool.testing.clients.NebulaClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on real sockets: started apart, and stopped. */
class ProcessesTest {
  private static final List<Tier> FRONT = List.of(Tier.LOGIN, Tier.CHARACTER);

  @TempDir Path scratch;
  private final RealNetwork network = new RealNetwork();
  private final Loop loop = network.newLoop("clients");

  @AfterEach
  void close() {
    network.close();
  }

  @Test
  void theCommandForAMissingCompanionCarriesTheTypedFlagsThroughAShell() throws Exception {
    Path world = Files.createFile(scratch.resolve("it's $HOME.toml"));
    try (Launched map =
        Launched.serve(
            scratch,
            data(),
            List.of(Tier.MAP),
            "--world",
            world,
            "--quirk",
            "emblem=off",
            "--console",
            "--login-port",
            0)) {
      String command =
          map.err().split("Start with: dso-tool ", 2)[1].lines().findFirst().orElseThrow();
      Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + command).start();

      assertThat(shell.inputReader().lines())
          .containsSequence("--data", data().toString())
          .containsSequence("--world", world.toString(), "--quirk", "emblem=off")
          .containsOnlyOnce("--tier")
          .doesNotContain("--console");
      assertThat(map.out()).doesNotContain("start the PC client");
    }
  }

  @Test
  void aClientWaitsForAMapTierThatStartsLaterAndTheLogNamesIt() {
    try (Launched front = serve(FRONT)) {
      assertThat(front.err())
          .contains("not running yet: map, chat", "dso-tool serve --tier map,chat --data");
      TestPlayer player = player(front);
      player.until(
          () ->
              player.input.enterAs("Ann", CharClass.WARRIOR)
                  || front.err().contains("no map tier is running"));
      try (Launched map = serve(List.of(Tier.MAP))) {
        player.enterAs("Ann", CharClass.WARRIOR).send(new UnknownCommand(0x12B, Bits.ofHex("00")));
        map.await(() -> map.err().contains("ignored GauntletNotificationInfoCommand"));
      }
    }
  }

  @Test
  void aStopSavesAndSaysGoodbye() throws IOException {
    try (Launched server = serve(Tier.of(Game.PC), "--console")) {
      TestPlayer player = player(server).enterAs("Ann", CharClass.WARRIOR);
      server.type("level Ann 7");
      server.await(() -> server.out().contains("Ann is level 7."));
      assertThat(server.stop()).isZero();
      player.until(() -> player.client.disconnection().isPresent());
      assertThat(player.get(player.client::disconnection))
          .contains("DrasaOnlineMapServer closed the connection");
      assertThat(server.err()).doesNotContain(TestPlayer.ANY_SESSION.uuid().toString());
    }
    try (Launched server = serve(Tier.of(Game.PC))) {
      assertThat(
              player(server).enterAs("Ann", CharClass.WARRIOR).world().arrival().progress().level())
          .isEqualTo(7);
    }
  }

  @Test
  void everyHandoffNamesTheAdvertisedAddress() {
    try (Launched server =
        serve(Tier.of(Game.PC), "--advertise", "127.0.0.2", "--accounts", "open")) {
      assertThat(server.out()).contains("-ip 127.0.0.2:", "-bica 127.0.0.2");
      assertThat(player(server).enterAs("Ann", CharClass.WARRIOR).heard(SwitchMap.class))
          .map(handoff -> handoff.target().replaceAll(":.*", ""))
          .containsExactly("127.0.0.2", "", "127.0.0.2");
    }
  }

  @Test
  void withNoBuildFlagItServesAClientOfAnUnknownRevisionAndSaysSo() {
    try (Launched server = serve(Tier.of(Game.PC))) {
      Run bot =
          Run.of(
              "bot",
              "pc",
              "--server",
              server.address(Tier.LOGIN),
              "--client-version",
              "release261_240",
              "--exits",
              2,
              "--json");

      assertThat(bot.json().at("/bots/0/map").asText()).isEqualTo("s03_root_cellar");
      assertThat(server.err())
          .contains("\"release261_240\", served as build rel261-219, the newest");
    }
  }

  @Test
  void aBotSurvivesACrowdThatKillsItAndFailsWhenItIsThrownOut() throws IOException {
    try (Launched server = serve(Tier.of(Game.PC), "--mobs", 300, "--mob-near", 3, "--console")) {
      Address login = server.address(Tier.LOGIN);
      assertThat(
              Run.of("bot", "pc", "--server", login, "--seconds", 3, "--json")
                  .json()
                  .at("/bots/0/deaths")
                  .asInt())
          .isPositive();
      try (Launched bot =
          new Launched(scratch, "bot", "pc", "--server", login, "--name", "Kim", "--seconds", 50)) {
        server.await(() -> server.err().contains("Kim arrives"));
        server.type("kick Kim");
        assertThat(bot.exitStatus()).isOne();
      }
    }
  }

  @Test
  void listeningBeyondLoopbackClosesTheAccountsAndASecondStartNamesThePort() {
    try (Launched server = serve(Tier.of(Game.PC), "--advertise", "127.0.0.2")) {
      Address login = server.address(Tier.LOGIN);
      Run stranger = Run.of("bot", "pc", "--server", login);
      assertThat(stranger.status()).isOne();
      assertThat(stranger.err()).contains("needs --account NAME");
      server.await(() -> server.err().contains("dso-tool account add"));
      assertThat(Run.of("account", "add", "ann", "--data", data()).out()).contains("-ip " + login);
      assertThat(
              Run.of("bot", "pc", "--server", login, "--account", "ann", "--data", data(), "--json")
                  .json()
                  .path("ok")
                  .asBoolean())
          .isTrue();

      Run.of("serve", "--tier", "login", "--login-port", login.port(), "--data", data())
          .isRefusedWith("UDP port " + login.port() + " is taken", "--login-port");
    }
  }

  @Test
  void idsReadOutOfAClientWithShuffledIdsAreServedAndPlayed() throws IOException {
    List<CommandId> usual =
        ClientBuild.REL261.commands().entries().stream()
            .filter(entry -> entry.id() < 1000)
            .toList();
    List<Integer> shuffled = new ArrayList<>(usual.stream().map(CommandId::id).toList());
    Collections.shuffle(shuffled, new Random(1));
    Path exe =
        NebulaClient.compile(
            Files.createDirectory(scratch.resolve("client")),
            IntStream.range(0, usual.size())
                .mapToObj(
                    i ->
                        new NebulaClient.Command(
                            usual.get(i).name(), shuffled.get(i), usual.get(i).hasActor()))
                .toList());
    Path ids =
        Files.writeString(
            scratch.resolve("ids.json"), Run.of("ids", exe, "--json").json().toString());

    try (Launched server = serve(Tier.of(Game.PC), "--commands", ids)) {
      Address login = server.address(Tier.LOGIN);
      assertThat(
              Run.of("bot", "pc", "--server", login, "--commands", ids, "--seconds", 1, "--json")
                  .json()
                  .path("ok")
                  .asBoolean())
          .isTrue();
      assertThat(Run.of("bot", "pc", "--server", login).status())
          .as("a bot on the usual ids")
          .isOne();
    }
    int ready =
        shuffled.get(usual.stream().map(CommandId::name).toList().indexOf("PlayerReadyCommand"));
    assertThat(
            Run.of(
                    "decode",
                    "--hex",
                    String.format("85%02x%02x01000100ff", ready & 0xFF, ready >> 8),
                    "--commands",
                    ids)
                .out())
        .contains("PlayerReadyCommand");
  }

  private Launched serve(List<Tier> tiers, Object... flags) {
    return Launched.serve(scratch, data(), tiers, flags);
  }

  private Path data() {
    return scratch.resolve("données du jeu");
  }

  private TestPlayer player(Launched server) {
    return new TestPlayer(network, loop, server.launch(ClientBuild.REL261, PcTestServer.SAMPLE));
  }
}
