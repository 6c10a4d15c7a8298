package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.model.KnownActor;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.DemoScript;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.simulated.Link;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.travel.Travel;
import dsotool.protocol.pc.command.travel.UnlockMap;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Arriving, levelling, dying, travelling and leaving. */
class JourneyTest {
  private static final Point DEATH_PLACE = TestMap.at(20, 0);

  @TempDir Path data;

  @Test
  void killsBringLevelsAndLevelsBringSkills() {
    try (PcTestServer pc =
        new TestMap()
            .with("s01_mossling", 2, 0)
            .with("s01_mossling", -2, 0)
            .playerDamage(500)
            .open(data)) {
      TestPlayer player = pc.enter("Ann");
      assertThat(player.input.skills()).hasSize(2);
      player
          .sees(KnownActor.Kind.CREATURE)
          .forEach(mossling -> player.cast("warrior_thump", mossling));
      assertThat(player.heard(XpChanged.class))
          .containsExactly(
              new XpChanged(50, 1, 0, 100, false), new XpChanged(100, 2, 100, 300, true));
      assertThat(player.input.skills()).map(Skill::id).contains("warrior_sweep");
      assertThat(player.self().health()).isEqualTo(250);
      assertThat(player.commandNames())
          .containsSubsequence("SkillBookInfo", "XpChanged", "PlayerLevelUpdate", "SkillBookInfo");
      assertThat(player.heard(SkillBookInfo.class))
          .map(book -> book.skills().stream().filter(SkillBookInfo.SkillEntry::isNew).count())
          .containsExactly(0L, 3L, 0L);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, false, 10", "false, true, 30"})
  void aPaidRespawnFollowsTheLiveOrder(boolean atEntry, boolean onSpot, int cost) {
    try (PcTestServer pc = deadly()) {
      TestPlayer player = die(pc);
      player.heard.clear();
      player.send(new Respawn(atEntry, onSpot)).send(new Respawn(atEntry, onSpot));
      assertThat(player.commandNames())
          .containsExactly(
              "AndermantSpent", "CurrencyChanged", "ForceTransform", "ActorStatsUpdate", "Revive");
      assertThat(player.world().money().andermant()).isEqualTo(600 - cost);
      assertThat(player.self().position()).isEqualTo(atEntry ? PcTestServer.ENTRY : DEATH_PLACE);
      assertThat(player.pass(8).self().health()).as("protected for a while").isEqualTo(220);
    }
  }

  @Test
  void theFreeRespawnLeadsToTheLastTown() {
    try (PcTestServer pc = deadly()) {
      TestPlayer visitor = pc.enter("Ann");
      pc.operate("teleport Ann " + PcTestServer.HUB);
      visitor
          .arriveOn(PcTestServer.HUB)
          .send(new Travel("", PcTestServer.HOLLOW, "", false))
          .arriveOn(PcTestServer.HOLLOW)
          .logOut();
      TestPlayer player =
          die(pc).send(new Travel("", PcTestServer.HUB, "", false)).jumpTo(PcTestServer.ENTRY);
      assertThat(pc.operate("who")).contains("health 0/220, on " + PcTestServer.HOLLOW + " at 0.0");
      assertThat(player.self().position()).as("put back").isEqualTo(DEATH_PLACE);
      player.send(new Respawn(false, false)).arriveOn(PcTestServer.HUB);
      assertThat(player.world().money().andermant()).isEqualTo(600);
    }
  }

  @Test
  void anExitWorksOnlyFromNearItAndLeadsThroughTheLoginTier() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      UnlockMap click = new UnlockMap(PcTestServer.HUB, PcTestServer.HUB, "hollow_to_hub", false);
      assertThat(
              ann.send(click)
                  .send(new Travel("", "nowhere", "", false))
                  .send(new Respawn(false, false))
                  .pass(1)
                  .world()
                  .map())
          .isEqualTo(PcTestServer.HOLLOW);

      ann.jumpTo(TestMap.at(-13, 0)).heard.clear();
      ann.send(click).arriveOn(PcTestServer.HUB);
      assertThat(ann.heard(SwitchMap.class))
          .map(SwitchMap::target)
          .containsExactly("", pc.server.address(Tier.MAP).toString());
      assertThat(ann.self().position()).isEqualTo(new Point(50, 0, -10));
      assertThat(bob.heard(DiscardPlayer.class)).hasSize(1);
      assertThat(bob.sees(KnownActor.Kind.PLAYER)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "s02_lantern_hub, hub_to_cellar_00, s03_cellar",
    "s02_lantern_hub, hub_to_cellar_01, s03_cellar_01",
    "s03_cellar_01, hub_to_cellar_00, s03_cellar_01",
    "s04_deep_roots_01, hub_to_cellar_00, s03_cellar"
  })
  void anExitLeadsToTheDifficultyThatWasChosenOfItsOwnMap(
      String chosen, String exit, String reached) {
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("teleport Ann s02_lantern_hub cellar_door");
      player
          .arriveOn(PcTestServer.HUB)
          .send(new UnlockMap(chosen, PcTestServer.HUB, exit, false))
          .arriveOn("s03_root_cellar")
          .logOut();

      assertThat(pc.enter("Ann").world().scene().present().access().id()).isEqualTo(reached);
    }
  }

  @Test
  void eachDifficultyIsAnInstanceWithItsOwnCreatures() {
    try (PcTestServer pc = new PcTestServer(data)) {
      List<TestPlayer> seats = List.of(pc.enter("Ann"), pc.enter("Bob"));
      pc.operate("teleport Ann s03_cellar");
      pc.operate("teleport Bob s03_cellar_01");
      seats.forEach(player -> player.arriveOn("s03_root_cellar"));

      assertThat(seats).allMatch(player -> player.sees(KnownActor.Kind.PLAYER).isEmpty());
      assertThat(seats)
          .map(player -> player.sees(KnownActor.Kind.CREATURE).get(0).maxHealth())
          .containsExactly(45L, 113L);
    }
  }

  @Test
  void aShutExitAndATargetWithoutAStoneLeadNowhereAndTravelArrivesAtTheStone() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("teleport Ann " + PcTestServer.HUB);
      player
          .arriveOn(PcTestServer.HUB)
          .send(new Travel("", PcTestServer.HOLLOW, "", false))
          .arriveOn(PcTestServer.HOLLOW);
      player.send(new Travel("", PcTestServer.HUB, "", false)).arriveOn(PcTestServer.HUB);
      assertThat(player.self().position()).isEqualTo(new Point(46, 0, -6));

      player.jumpTo(new Point(41, 0, -14)).heard.clear();
      player
          .send(new UnlockMap("s04_deep_roots", "s04_deep_roots", "hub_well", false))
          .send(new Travel("", "s03_cellar", "", false));
      assertThat(player.commandNames()).isEmpty();
    }
  }

  @Test
  void anEmptyMapIsReleasedAndMadeAfresh() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("spawn ann s01_puffcap 3");
      assertThat(player.sees(KnownActor.Kind.CREATURE)).hasSize(3);
      player.logOut().pass(0.2);
      assertThat(pc.enter("Ann").sees(KnownActor.Kind.CREATURE)).isEmpty();
    }
  }

  @Test
  void theConsoleNamesEachMistake() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann Lee");
      assertThat(pc.operate("give \"ann lee\" potion_mos_tea"))
          .contains("Did you mean potion_moss_tea?", "Usage: give");
      assertThat(pc.operate("level \"Ann Lee\" 101")).contains("from 1 to 100");
      assertThat(pc.operate("kick Nobody")).contains("There is no player Nobody.");
      assertThat(pc.operate("dance")).contains("Type help");
      pc.operate("teleport \"Ann Lee\" 1 2 3");
      assertThat(player.self().position()).isEqualTo(new Point(1, 2, 3));
      pc.operate("KICK \"Ann Lee\"");
      assertThat(player.client.disconnection()).isPresent();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void twoBotsMakeTheWholeTourEvenOnALossyLink(double loss) {
    try (PcTestServer pc = new PcTestServer(data)) {
      pc.network.setLink(new Link(loss, loss, Duration.ofMillis(10), Duration.ofMillis(20)));
      List<CompletableFuture<Bot.Report>> reports =
          DemoScript.start(
              IntStream.of(1, 2)
                  .mapToObj(
                      n ->
                          new Bot(
                              pc.network,
                              new Launch(
                                  pc.server.address(Tier.LOGIN),
                                  pc.server.address(Tier.CHAT),
                                  n,
                                  TestPlayer.ANY_SESSION,
                                  Launch.Dialects.of(ClientBuild.REL261),
                                  PcTestServer.SAMPLE),
                              n,
                              "Bot" + n,
                              line -> {}))
                  .toList());
      pc.pass(90);
      assertThat(reports)
          .map(report -> report.getNow(null))
          .allSatisfy(report -> assertThat(report.problem()).isNull())
          .allMatch(report -> report.map().equals(PcTestServer.HUB) && report.level() >= 2);
    }
  }

  private PcTestServer deadly() {
    return new TestMap().with("s01_stump_king", 24, 0).open(data);
  }

  private static TestPlayer die(PcTestServer pc) {
    TestPlayer player = pc.enter("Ann").jumpTo(DEATH_PLACE);
    player.until(() -> player.world().isAskedToRespawn());
    Kill kill = player.heard(Kill.class).get(0);
    assertThat(player.client.tick() - kill.tick()).isBetween(58, 61);
    assertThat(kill.corpseTicks()).isEqualTo(2_160_000);
    return player;
  }
}
