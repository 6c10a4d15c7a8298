package dsotool.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.MapAccess;
import dsotool.db.sample.QuestPacker;
import dsotool.db.sample.SampleWorld;
import dsotool.db.template.CharClass;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.features.quests.QuestService;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerOwner;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.ViewListener;
import dsotool.emulator.pc.world.WorldContext;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import java.lang.reflect.Proxy;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Loading a quest file of the real size, and what that size does to the cost of a kill. */
final class QuestBench {
  private static final int REAL_COUNT = 1800;
  private static final int RUNNING = 20;
  private static final int KILLS = 20_000;
  private static final int ROUNDS = 15;
  private static final String CREATURE = "s01_mossling";

  private QuestBench() {}

  static void run(Scoreboard board) {
    byte[] large = pack(REAL_COUNT);
    board.figure("quests: size of the file of 1,800", large.length / 1e6, "MB");
    try (ClientData many = open(large);
        ClientData few = open(pack(RUNNING))) {
      long start = System.nanoTime();
      int loaded = many.quests().all().size();
      board.atMost(
          "quests: first load of " + loaded + " quests",
          (System.nanoTime() - start) / 1e6,
          "ms",
          500);

      List<Runnable> kills = List.of(killer(few.load()), killer(many.load()));
      double[] best = {Double.MAX_VALUE, Double.MAX_VALUE};
      for (int round = 0; round < ROUNDS; round++) {
        Arrays.setAll(best, i -> Math.min(best[i], microsEach(kills.get(i))));
      }
      board.figure("quests: a kill, with 20 in the file", best[0], "us");
      board.figure("quests: a kill, with 1,800 in the file", best[1], "us");
      board.atMost("quests: the second over the first", best[1] / best[0], "x", 1.1);
    }
  }

  private static double microsEach(Runnable kill) {
    long start = System.nanoTime();
    for (int i = 0; i < KILLS; i++) {
      kill.run();
    }
    return (System.nanoTime() - start) / 1e3 / KILLS;
  }

  /** All that follows from a kill, for a player whose running quests all count it. */
  private static Runnable killer(GameData data) {
    MapAccess access = MapAccess.plain(data.startingMap());
    FeatureRegistry features = new FeatureRegistry(data, access, Features.all(Shop.DEFAULT));
    MapInstance map =
        new MapInstance(
            new WorldContext(
                data,
                access,
                () -> Content.NONE,
                Tuning.NONE,
                features.events(),
                InstantSource.system()),
            access,
            1,
            new SplittableRandom(1),
            0);
    PlayerClass warrior = data.playerClass(CharClass.WARRIOR).orElseThrow();
    Identity identity =
        new Identity(
            1, 1, "sample", "Ann", new Look(CharClass.WARRIOR.wireNumber(), 0, Style.PLAIN));
    Player player =
        map.enter(
            new Player.Arrival(
                1,
                identity.name(),
                identity.look(),
                warrior,
                features.parts().initial(identity, warrior, Instant.EPOCH),
                0,
                Ties.NONE),
            map.entry(),
            deaf(ViewListener.class),
            deaf(PlayerOwner.class));
    data.quests().all().subList(0, RUNNING).forEach(new QuestService(player)::accept);
    if (!player.standing().isRunning(data.quests().all().get(0).key())) {
      throw new IllegalStateException("the quests were not accepted");
    }
    Creature victim =
        map.spawn(
            new Spawn(data.monsters().find(CREATURE).orElseThrow(), 1, player.position(), 0, 0));
    return () -> map.publish(new WorldEvent.Killed(victim, player));
  }

  /** In place of a client. */
  private static <T> T deaf(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                method.getReturnType().isInterface() ? deaf(method.getReturnType()) : null));
  }

  private static ClientData open(byte[] pack) {
    return ClientData.open(SampleWorld.withQuests(pack), List.of(), "");
  }

  /** With about the real file's numbers of tasks, events, guards and rewards. */
  private static byte[] pack(int count) {
    StringBuilder xml = new StringBuilder("<Quests>");
    for (int number = 0; number < count; number++) {
      xml.append(
          "<Quest id='a%04d-generated-quest' type='world' level='9' map='s01_mossy_hollow' goal='s01_old_forager' deletable='true'>"
              .formatted(number));
      for (int task = 0; task < 3; task++) {
        String title = "a%04d-generated-task-%d".formatted(number, task);
        xml.append(
            "<Task title='%1$s' tasktype='KillTask' map='s01_mossy_hollow' group='true' showGuidance='true'><Return value='%1$s_fin'/>"
                .formatted(title));
        xml.append("<Guard type='has' value='%sKilled' amount='2000000000'/>".formatted(title));
        for (String creature :
            List.of(CREATURE, title + "_minion", title + "_champion", title + "_boss")) {
          xml.append(
              "<Event type='kill' value='%2$s'><Guard type='hasnot' value='%1$s_fin'/><Guard type='hasnot' value='%1$s_failed'/><Return value='%1$sKilled'/></Event>"
                  .formatted(title, creature));
        }
        xml.append("</Task>");
      }
      xml.append("<Reward type='loot' value='potion_moss_tea' amount='2' class='mage'/>".repeat(9))
          .append("</Quest>");
    }
    return QuestPacker.pack(xml.append("</Quests>").toString().getBytes(UTF_8));
  }
}
