package dsotool.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.db.map.Point;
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
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.wire.Bits;
import dsotool.testing.clients.NebulaClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on real sockets: started apart, stopped, and killed. */
class ProcessesTest {
  private static final List<Tier> FRONT = List.of(Tier.LOGIN, Tier.CHARACTER);
  private static final String TEA = "potion_moss_tea";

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
  void changingMapAtOnceAfterAPickupLosesAndDoublesNothingAcrossProcesses() throws IOException {
    Path worldFile =
        Files.writeString(
            scratch.resolve("beside-the-exit.toml"),
            """
            cleared-maps = ["s01_mossy_hollow"]
            spawn = [{map = "s01_mossy_hollow", creature = "s01_mossling", position = [-31, 0, 40]}]
            loot.default = {item-chance = 1, gold-chance = 0}
            """);
    try (Launched firstMap =
            serve(
                List.of(Tier.MAP), "--world", worldFile, "--mob-health=1", "--creature-damage=0");
        Launched front = serve(FRONT)) {
      TestPlayer player = player(front).enterAs("Ann", CharClass.WARRIOR);
      player.runTo(new Point(-30, 0, 40));
      int drop = killForLoot(player);
      try (Launched secondMap = serve(List.of(Tier.MAP))) {
        loop.execute(
            () -> {
              player.client.send(new PickupItem(drop));
              player.client.send(new UnlockMap("", "", "hollow_to_hub", false));
            });
        player.until(
            () ->
                player
                    .client
                    .world()
                    .filter(world -> world.map().equals(PcTestServer.HUB))
                    .isPresent());
        assertThat(player.get(() -> player.bag().owned()))
            .hasSize(11)
            .filteredOn(item -> !item.enchantments().isEmpty())
            .hasSize(1);
        secondMap.await(() -> secondMap.err().contains("Ann arrives on " + PcTestServer.HUB));
        assertThat(firstMap.err()).contains("Ann travels to " + PcTestServer.HUB);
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
  void killedTwentyTimesUnderPlayItRestartsWithWholeCharacters() throws IOException {
    Random random = new Random(1);
    List<Integer> kept = List.of();
    Set<Integer> everSeen = new HashSet<>();
    List<Object> flags = new ArrayList<>(List.of(easyLoot()));
    for (int round = 0; round <= 20; round++) {
      try (Launched server =
          serve(List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP), flags.toArray())) {
        if (round == 0) {
          // On its old port a restart knows at once that the last run is dead.
          Collections.addAll(flags, "--map-port", server.address(Tier.MAP).port());
        }
        TestPlayer player = player(server);
        player.until(() -> player.input.enterAs("Ann", CharClass.WARRIOR));
        // Ids change from map to map, so loot is known by its rolls.
        List<Integer> loot =
            player.get(
                () ->
                    player.bag().owned().stream()
                        .filter(item -> !item.enchantments().isEmpty())
                        .map(ProcessesTest::rollsOf)
                        .toList());
        assertThat(loot).doesNotHaveDuplicates().containsAll(kept).isSubsetOf(everSeen);
        assertThat(
                player.get(
                    () ->
                        idsOf(player, item -> item.template().equals(TEA)).stream()
                            .mapToInt(player.bag()::amountOf)
                            .sum()))
            .isEqualTo(5);
        kept = loot;

        int drop = killForLoot(player);
        everSeen.add(player.get(() -> rollsOf(player.bag().onGround().get(0))));
        loop.execute(
            () -> {
              player.client.send(new PickupItem(drop));
              player.client.send(InventoryRequest.of(drop, InventoryRequest.PUT + 2));
            });
        AtomicInteger framesLeft = new AtomicInteger(random.nextInt(12));
        player.until(
            () -> {
              churn(player);
              return framesLeft.getAndDecrement() == 0;
            });
      }
    }
    assertThat(kept).isNotEmpty();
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

  /** A seed alone has 16 bits, and two drops share one now and then. */
  private static int rollsOf(ItemRecord item) {
    return Objects.hash(item.seed(), item.template(), item.enchantments());
  }

  /** Splits the potions if they are one stack, and otherwise merges them. */
  private static void churn(TestPlayer player) {
    List<Integer> stacks = List.copyOf(idsOf(player, item -> item.template().equals(TEA)));
    player.client.send(
        stacks.size() == 1
            ? InventoryRequest.of(
                stacks.get(0),
                InventoryRequest.SPLIT,
                2,
                player.bag().cellOf(stacks.get(0)) == 20 ? 19 : 20)
            : InventoryRequest.of(stacks.get(0), InventoryRequest.MERGE, stacks.get(1)));
  }

  private static Set<Integer> idsOf(TestPlayer player, Predicate<ItemRecord> which) {
    return player.bag().owned().stream()
        .filter(which)
        .map(ItemRecord::id)
        .collect(Collectors.toSet());
  }

  private static int killForLoot(TestPlayer player) {
    player.until(
        () -> {
          boolean dropped = !player.bag().onGround().isEmpty();
          player
              .input
              .prey()
              .filter(unused -> !dropped)
              .ifPresent(
                  prey ->
                      player.input.cast(player.input.skills().get(0), prey.id(), prey.position()));
          return dropped;
        });
    return player.get(() -> player.bag().onGround().get(0).id());
  }

  private Object[] easyLoot() throws IOException {
    Path world =
        Files.writeString(
            scratch.resolve("world.toml"), "[loot.default]\nitem-chance = 1\ngold-chance = 0\n");
    return new Object[] {
      "--world",
      world,
      "--mobs",
      1,
      "--mob-near",
      2,
      "--mob-health",
      1,
      "--creature-damage",
      0,
      "--mob-first-command"
    };
  }

  private Launched serve(List<Tier> tiers, Object... flags) {
    return Launched.serve(scratch, data(), tiers, flags);
  }

  private Path data() {
    return scratch.resolve("données du jeu");
  }

  private TestPlayer player(Launched server) {
    return new TestPlayer(
        network,
        loop,
        new Launch(
            server.address(Tier.LOGIN),
            null,
            1,
            TestPlayer.ANY_SESSION,
            Launch.Dialects.of(ClientBuild.REL261),
            PcTestServer.SAMPLE));
  }
}
