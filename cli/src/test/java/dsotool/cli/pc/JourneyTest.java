package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.model.KnownActor;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.DemoScript;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.host.Tier;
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
  private static final Point DEATH_PLACE = Arena.at(20, 0);

  @TempDir Path data;

  @Test
  void killsBringLevelsAndLevelsBringSkills() {
    try (Table table =
        new Arena()
            .with("s01_mossling", 2, 0)
            .with("s01_mossling", -2, 0)
            .playerDamage(500)
            .open(data)) {
      Seat seat = table.enter("Ann");
      assertThat(seat.input.skills()).hasSize(2);
      seat.sees(KnownActor.Kind.CREATURE).forEach(mossling -> seat.cast("warrior_thump", mossling));
      assertThat(seat.heard(XpChanged.class))
          .containsExactly(
              new XpChanged(50, 1, 0, 100, false), new XpChanged(100, 2, 100, 300, true));
      assertThat(seat.input.skills()).map(Skill::id).contains("warrior_sweep");
      assertThat(seat.self().health()).isEqualTo(250);
      assertThat(seat.commandNames())
          .containsSequence("SkillBookInfo", "XpChanged", "PlayerLevelUpdate", "SkillBookInfo");
      assertThat(seat.heard(SkillBookInfo.class))
          .map(book -> book.skills().stream().filter(SkillBookInfo.SkillEntry::isNew).count())
          .containsExactly(0L, 3L, 0L);
    }
  }

  @ParameterizedTest
  @CsvSource({"true, false, 10", "false, true, 30"})
  void aPaidRespawnFollowsTheLiveOrder(boolean atEntry, boolean onSpot, int cost) {
    try (Table table = deadly()) {
      Seat seat = die(table);
      seat.heard.clear();
      seat.send(new Respawn(atEntry, onSpot)).send(new Respawn(atEntry, onSpot));
      assertThat(seat.commandNames())
          .containsExactly(
              "AndermantSpent", "CurrencyChanged", "ForceTransform", "ActorStatsUpdate", "Revive");
      assertThat(seat.world().money().andermant()).isEqualTo(600 - cost);
      assertThat(seat.self().position()).isEqualTo(atEntry ? Table.ENTRY : DEATH_PLACE);
      assertThat(seat.pass(8).self().health()).as("protected for a while").isEqualTo(220);
    }
  }

  @Test
  void theFreeRespawnLeadsToTheLastTown() {
    try (Table table = deadly()) {
      Seat visitor = table.enter("Ann");
      table.operate("teleport Ann " + Table.HUB);
      visitor
          .arriveOn(Table.HUB)
          .send(new Travel("", Table.HOLLOW, "", false))
          .arriveOn(Table.HOLLOW)
          .logOut();
      Seat seat = die(table).send(new Travel("", Table.HUB, "", false)).jumpTo(Table.ENTRY);
      assertThat(table.operate("who")).contains("health 0/220, on " + Table.HOLLOW + " at 0.0");
      assertThat(seat.self().position()).as("put back").isEqualTo(DEATH_PLACE);
      seat.send(new Respawn(false, false)).pass(2);
      assertThat(seat.world().map()).isEqualTo(Table.HUB);
      assertThat(seat.world().money().andermant()).isEqualTo(600);
    }
  }

  @Test
  void anExitWorksOnlyFromNearItAndLeadsThroughTheLoginTier() {
    try (Table table = new Arena().open(data)) {
      Seat ann = table.enter("Ann");
      Seat bob = table.enter("Bob");
      UnlockMap click = new UnlockMap(Table.HUB, Table.HUB, "hollow_to_hub", false);
      assertThat(
              ann.send(click)
                  .send(new Travel("", "nowhere", "", false))
                  .send(new Respawn(false, false))
                  .pass(1)
                  .world()
                  .map())
          .isEqualTo(Table.HOLLOW);

      ann.jumpTo(Arena.at(-13, 0)).heard.clear();
      ann.send(click).pass(2);
      assertThat(ann.heard(SwitchMap.class))
          .map(SwitchMap::target)
          .containsExactly("", table.server.address(Tier.MAP).toString());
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
    try (Table table = new Table(data)) {
      Seat seat = table.enter("Ann");
      table.operate("teleport Ann s02_lantern_hub cellar_door");
      seat.arriveOn(Table.HUB)
          .send(new UnlockMap(chosen, Table.HUB, exit, false))
          .arriveOn("s03_root_cellar")
          .logOut();

      assertThat(table.enter("Ann").world().scene().access().id()).isEqualTo(reached);
    }
  }

  @Test
  void eachDifficultyIsAnInstanceWithItsOwnCreatures() {
    try (Table table = new Table(data)) {
      List<Seat> seats = List.of(table.enter("Ann"), table.enter("Bob"));
      table.operate("teleport Ann s03_cellar");
      table.operate("teleport Bob s03_cellar_01");
      seats.forEach(seat -> seat.arriveOn("s03_root_cellar"));

      assertThat(seats).allMatch(seat -> seat.sees(KnownActor.Kind.PLAYER).isEmpty());
      assertThat(seats)
          .map(seat -> seat.sees(KnownActor.Kind.CREATURE).get(0).maxHealth())
          .containsExactly(45L, 135L);
    }
  }

  @Test
  void aShutExitAndATargetWithoutAStoneLeadNowhereAndTravelArrivesAtTheStone() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann").send(new Travel("", Table.HUB, "", false)).arriveOn(Table.HUB);
      assertThat(seat.self().position()).isEqualTo(new Point(46, 0, -6));

      seat.jumpTo(new Point(41, 0, -14)).heard.clear();
      seat.send(new UnlockMap("s04_deep_roots", "s04_deep_roots", "hub_well", false))
          .send(new Travel("", "s03_cellar", "", false));
      assertThat(seat.commandNames()).isEmpty();
    }
  }

  @Test
  void anEmptyMapIsReleasedAndMadeAfresh() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("spawn ann s01_puffcap 3");
      assertThat(seat.sees(KnownActor.Kind.CREATURE)).hasSize(3);
      seat.logOut().pass(0.2);
      assertThat(table.enter("Ann").sees(KnownActor.Kind.CREATURE)).isEmpty();
    }
  }

  @Test
  void theConsoleNamesEachMistake() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann Lee");
      assertThat(table.operate("give \"ann lee\" potion_mos_tea"))
          .contains("Did you mean potion_moss_tea?", "Usage: give");
      assertThat(table.operate("level \"Ann Lee\" 101")).contains("from 1 to 100");
      assertThat(table.operate("kick Nobody")).contains("There is no player Nobody.");
      assertThat(table.operate("dance")).contains("Type help");
      table.operate("teleport \"Ann Lee\" 1 2 3");
      assertThat(seat.self().position()).isEqualTo(new Point(1, 2, 3));
      table.operate("KICK \"Ann Lee\"");
      assertThat(seat.client.disconnection()).isPresent();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void twoBotsMakeTheWholeTourEvenOnALossyLink(double loss) {
    try (Table table = new Table(data)) {
      table.network.setLink(new Link(loss, loss, Duration.ofMillis(10), Duration.ofMillis(20)));
      List<CompletableFuture<Bot.Report>> reports =
          DemoScript.start(
              IntStream.of(1, 2)
                  .mapToObj(
                      n ->
                          new Bot(
                              table.network,
                              new Launch(
                                  table.server.address(Tier.LOGIN),
                                  table.server.address(Tier.CHAT),
                                  n,
                                  Seat.ANY_SESSION,
                                  Launch.Dialects.of(ClientBuild.REL261),
                                  Table.SAMPLE),
                              n,
                              "Bot" + n,
                              line -> {}))
                  .toList());
      table.pass(90);
      assertThat(reports)
          .map(report -> report.getNow(null))
          .allSatisfy(report -> assertThat(report.problem()).isNull())
          .allMatch(report -> report.map().equals(Table.HUB) && report.level() >= 2);
    }
  }

  private Table deadly() {
    return new Arena().with("s01_stump_king", 24, 0).open(data);
  }

  private static Seat die(Table table) {
    Seat seat = table.enter("Ann").jumpTo(DEATH_PLACE);
    seat.until(() -> seat.world().isAskedToRespawn());
    Kill kill = seat.heard(Kill.class).get(0);
    assertThat(seat.client.tick() - kill.tick()).isBetween(58, 61);
    assertThat(kill.corpseTicks()).isEqualTo(2_160_000);
    return seat;
  }
}
