package dsotool.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Launched;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.Loop;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.testing.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Loot is neither lost nor doubled when real processes hand a player over or are killed. */
class KeptLootTest {
  private static final String TEA = "potion_moss_tea";

  /** Each kill drops this and nothing else, and no character starts with it. */
  private static final String RING = "ring_of_woven_grass";

  @TempDir Path scratch;
  private final RealNetwork network = new RealNetwork();
  private final Loop loop = network.newLoop("clients");

  /** An item's id changes from map to map, so it is known by what was rolled for it. */
  private record Rolls(int seed, int rarity, List<ItemRecord.Rolled> enchantments) {
    Rolls(ItemRecord item) {
      this(item.seed(), item.rarity(), item.enchantments());
    }
  }

  @AfterEach
  void close() {
    network.close();
  }

  @Test
  void changingMapAtOnceAfterAPickupLosesAndDoublesNothing() throws IOException {
    Path besideTheExit =
        worldFile(
            """
            cleared-maps = ["s01_mossy_hollow"]
            spawn = [{map = "s01_mossy_hollow", creature = "s01_mossling", position = [-31, 0, 40]}]
            """);
    try (Launched firstMap =
            serve(
                List.of(Tier.MAP),
                "--world",
                besideTheExit,
                "--mob-health=1",
                "--creature-damage=0");
        Launched front = serve(List.of(Tier.LOGIN, Tier.CHARACTER))) {
      TestPlayer player = player(front).enterAs("Ann", CharClass.WARRIOR);
      player.runTo(new Point(-30, 0, 40));
      ItemRecord drop = killForLoot(player);
      try (Launched secondMap = serve(List.of(Tier.MAP))) {
        loop.execute(
            () -> {
              player.client.send(new PickupItem(drop.id()));
              player.client.send(new UnlockMap("", "", "hollow_to_hub", false));
            });
        player.arriveOn(PcTestServer.HUB);

        assertThat(player.get(() -> player.bag().owned())).hasSize(11);
        assertThat(loot(player)).containsExactly(new Rolls(drop));
        secondMap.await(() -> secondMap.err().contains("Ann arrives on " + PcTestServer.HUB));
        assertThat(firstMap.err()).contains("Ann travels to " + PcTestServer.HUB);
      }
    }
  }

  @Test
  void killedTwentyTimesUnderPlayItRestartsWithWholeCharacters() throws IOException {
    Random random = new Random(1);
    Path world = worldFile("");
    List<Rolls> kept = List.of();
    Set<Rolls> everSeen = new HashSet<>();
    // On its old port a restart knows at once that the last run is dead.
    int mapPort = Ports.free();
    for (int round = 0; round <= 20; round++) {
      try (Launched server =
          serve(
              List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP),
              "--world=" + world,
              "--mobs=1",
              "--mob-near=2",
              "--mob-health=1",
              "--creature-damage=0",
              "--mob-first-command",
              "--seed",
              round,
              "--map-port",
              mapPort)) {
        TestPlayer player = player(server);
        player.until(() -> player.input.enterAs("Ann", CharClass.WARRIOR));
        List<Rolls> loot = loot(player);
        assertThat(loot).doesNotHaveDuplicates().containsAll(kept).isSubsetOf(everSeen);
        assertThat(player.get(() -> player.bag().countInBag(List.of(TEA)))).isEqualTo(5);
        kept = loot;

        ItemRecord drop = killForLoot(player);
        everSeen.add(new Rolls(drop));
        loop.execute(
            () -> {
              player.client.send(new PickupItem(drop.id()));
              player.client.send(InventoryRequest.of(drop.id(), InventoryRequest.PUT + 2));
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

  private static List<Rolls> loot(TestPlayer player) {
    return player.get(() -> owned(player, RING).map(Rolls::new).toList());
  }

  private static Stream<ItemRecord> owned(TestPlayer player, String template) {
    return player.bag().owned().stream().filter(item -> item.template().equals(template));
  }

  /** Splits the potions if they are one stack, and otherwise merges them. */
  private static void churn(TestPlayer player) {
    List<Integer> stacks = owned(player, TEA).map(ItemRecord::id).toList();
    player.client.send(
        stacks.size() == 1
            ? InventoryRequest.of(
                stacks.get(0),
                InventoryRequest.SPLIT,
                2,
                player.bag().cellOf(stacks.get(0)) == 20 ? 19 : 20)
            : InventoryRequest.of(stacks.get(0), InventoryRequest.MERGE, stacks.get(1)));
  }

  private static ItemRecord killForLoot(TestPlayer player) {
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
    return player.get(() -> player.bag().onGround().get(0));
  }

  private Path worldFile(String spawns) throws IOException {
    return Files.writeString(
        scratch.resolve("world.toml"),
        spawns + "loot.default = {item-chance = 1, gold-chance = 0, items = ['" + RING + "']}\n");
  }

  private Launched serve(List<Tier> tiers, Object... flags) {
    return Launched.serve(scratch, scratch.resolve("data"), tiers, flags);
  }

  private TestPlayer player(Launched server) {
    return new TestPlayer(network, loop, server.launch(ClientBuild.REL261, PcTestServer.SAMPLE));
  }
}
