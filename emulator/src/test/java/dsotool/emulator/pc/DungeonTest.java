package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.model.KnownActor;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.pc.map.WorldStatus;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropUpdate;
import dsotool.protocol.pc.command.travel.Travel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonTest {
  @TempDir Path data;

  @Test
  void botsClearTheMillAtTwoDifficultiesEachInAnInstanceOfItsOwn() {
    try (PcTestServer pc = new PcTestServer(data)) {
      List<String> told = new ArrayList<>();
      List<CompletableFuture<Bot.Report>> bots = new ArrayList<>();
      List<CharClass> classes = List.of(CharClass.values());
      for (int number = 1; number <= 4; number++) {
        Launch launch = pc.launchOfBot(number);
        TestPlayer maker = pc.player(number).enterAs("Bot" + number, classes.get(number - 1));
        pc.operate("teleport Bot" + number + (number <= 2 ? " s05_mill" : " s05_mill_01"));
        maker.arriveOn("s05_old_mill").logOut();
        bots.add(
            FreePlay.start(
                new Bot(pc.network, launch, number, "Bot" + number, told::add),
                Duration.ofSeconds(30),
                Duration.ZERO,
                true,
                1,
                new SplittableRandom(number),
                null));
      }
      pc.pass(32 + PcTestServer.LOADING_SECONDS);
      assertThat(pc.server.status().instances())
          .extracting(WorldStatus.Instance::difficulty)
          .containsExactlyInAnyOrder(0, 0, 1, 1);

      pc.network.runUntil(
          () -> bots.stream().allMatch(CompletableFuture::isDone), Duration.ofMinutes(30));

      assertThat(bots)
          .map(CompletableFuture::join)
          .allSatisfy(
              bot -> {
                assertThat(bot.problem()).isNull();
                assertThat(bot.map()).isEqualTo(PcTestServer.HUB);
              });
      assertThat(told).filteredOn(line -> line.endsWith("uses s05_millers_coffer")).hasSize(4);
    }
  }

  @Test
  void theLeverBringsTheBossWhoseDeathOpensTheExit() {
    try (PcTestServer pc =
        new PcTestServer(
            data, PcTestServer.world(Content.NONE, new Tuning(null, null, 0, 1, null, 0)))) {
      TestPlayer ann = enterMill(pc);
      assertThat(ann.world().exits()).isEmpty();
      assertThat(ann.world().scene().props())
          .map(prop -> prop.template().replaceAll("_(magic|rare)_01", ""))
          .containsExactlyInAnyOrder(
              "s05_lever", "s05_workbench", "s05_tea_urn", "s05_chest", "s05_cress");

      assertThat(click(ann, "s05_lever")).as("from afar").isEqualTo(PropUpdate.ACTIVE);
      ann.runTo(new Point(34, 6, 30));
      assertThat(events(ann))
          .as("after passing under the bridge")
          .containsExactly("+s05_wheel_turns");
      assertThat(click(ann, "s05_lever")).isEqualTo(PropUpdate.USED);
      ann.runTo(new Point(26, 6, -22));
      List<KnownActor> bosses =
          ann.sees(KnownActor.Kind.CREATURE).stream()
              .filter(each -> each.name().equals("s05_miller"))
              .toList();
      assertThat(bosses).hasSize(1);
      ann.cast("warrior_thump", bosses.get(0)).pass(1);

      assertThat(events(ann))
          .containsExactly(
              "+s05_wheel_turns", "+BOSS_spawn", "+s05_ambush", "-BOSS_spawn", "+BOSS_death");
      assertThat(ann.world().exits()).singleElement().matches(exit -> exit.active() == 1);
      assertThat(ann.sees(KnownActor.Kind.NPC)).hasSize(1);
      assertThat(ann.sees(KnownActor.Kind.TRAP)).isEmpty();
      assertThat(ann.commandNames())
          .containsSubsequence("Kill", "EventUpdate", "DiscardProp", "PropInfo", "ExitInfo");
    }
  }

  @Test
  void aKeyIsSpentOnceAndACollectableComesBack() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = enterMill(pc).runTo(new Point(11, 0, 6));

      click(ann, "s05_tea_urn");
      click(ann, "s05_tea_urn");
      assertThat(ann.bag().amountOf(ann.item("potion_moss_tea").id())).isEqualTo(3);
      assertThat(ann.bag().onGround()).hasSize(2);
      assertThat(click(ann, "s05_workbench")).isEqualTo(PropUpdate.ACTIVE);
      assertThat(click(ann, "s05_cress")).isEqualTo(PropUpdate.USED);
      ann.pass(12);
      assertThat(ann.world().scene().stateOf(prop(ann, "s05_cress"))).isEqualTo(PropUpdate.ACTIVE);
    }
  }

  @Test
  void aTravelTargetOpensOnceItHasBeenEntered() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      assertThat(ann.world().arrival().travelBits()).containsExactly(1 << 2, 0, 0, 0);
      assertThat(ann.send(new Travel("", PcTestServer.HUB, "", false)).pass(3).world().map())
          .isEqualTo(PcTestServer.HOLLOW);

      pc.operate("teleport Ann " + PcTestServer.HUB);
      ann.arriveOn(PcTestServer.HUB)
          .send(new Travel("", PcTestServer.HOLLOW, "", false))
          .arriveOn(PcTestServer.HOLLOW);

      assertThat(ann.world().arrival().travelBits()).containsExactly(1 << 2, 1 << 7, 0, 0);
    }
  }

  @Test
  void theBotFailsOnACreatureOffTheMesh() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = enterMill(pc);
      pc.operate("spawn Ann s03_grub_egg");
      int egg = ann.pass(1).sees(KnownActor.Kind.CREATURE).get(0).id();

      assertThatThrownBy(
              () -> ann.world().apply(Addressed.about(egg, new Move(0, 0, 0, 0, 0, 0, 0, 0))))
          .hasMessageContaining("off the mesh");
    }
  }

  private static TestPlayer enterMill(PcTestServer pc) {
    TestPlayer ann = pc.enter("Ann");
    pc.operate("teleport Ann s05_mill");
    return ann.arriveOn("s05_old_mill");
  }

  private static PropInfo.Prop prop(TestPlayer player, String template) {
    return player.world().scene().props().stream()
        .filter(each -> each.template().equals(template))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the state in the answer. */
  private static int click(TestPlayer player, String template) {
    int before = player.heard(PropUpdate.class).size();
    return player
        .send(new PropInteraction(prop(player, template).prop(), ""))
        .heard(PropUpdate.class)
        .get(before)
        .state();
  }

  private static List<String> events(TestPlayer player) {
    return player.heard(EventUpdate.class).stream()
        .flatMap(update -> update.events().stream())
        .filter(event -> event.term() == null)
        .map(event -> (event.running() ? "+" : "-") + event.key())
        .toList();
  }
}
