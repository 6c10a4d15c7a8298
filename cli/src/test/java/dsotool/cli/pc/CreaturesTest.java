package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.PcSettings;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.command.travel.ExitInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How creatures behave, and who hears of them. */
class CreaturesTest {
  @TempDir Path data;

  @Test
  void theyNoticeChaseKeepApartStopInReachAndSwingOnTime() {
    try (Table table =
        new Arena()
            .with("s01_mossling", 9, 0)
            .with("s01_mossling", 9, 0)
            .with("s01_mossling", 9.2, 0)
            .creatureDamage(2)
            .open(data)) {
      Seat seat = table.enter("Ann").pass(3);
      assertThat(seat.heard(Move.class, seat.sees(KnownActor.Kind.CREATURE).get(0))).isEmpty();

      seat.jumpTo(Arena.at(4.5, 0)).pass(8);
      List<KnownActor> pack = seat.sees(KnownActor.Kind.CREATURE);
      assertThat(pack)
          .allSatisfy(
              each ->
                  assertThat(each.position().distanceTo(seat.self().position()))
                      .isBetween(0.9, 1.85));
      assertThat(pack)
          .allSatisfy(
              each ->
                  assertThat(pack)
                      .filteredOn(other -> other.position().distanceTo(each.position()) < 0.7)
                      .hasSize(1));

      List<Integer> swings =
          seat.heard(TargetSkill.class, pack.get(0)).stream()
              .map(swing -> swing.base().startTick())
              .toList();
      assertThat(
              IntStream.range(1, swings.size()).map(i -> swings.get(i) - swings.get(i - 1)).boxed())
          .isNotEmpty()
          .allMatch(gap -> gap >= 30 && gap <= 40);
      assertThat(seat.heard(Hit.class))
          .filteredOn(hit -> hit.attacker() == pack.get(0).id())
          .isNotEmpty()
          .allMatch(hit -> swings.contains(hit.tick() - 6) && hit.damage() == 2);
    }
  }

  @Test
  void oneThatIsStuckBehindAnotherGoesRoundIt() {
    try (Table table = new Arena().withDummy(3, 0).with("s01_mossling", 4.5, 0).open(data)) {
      assertThat(table.enter("Ann").pass(4).heard(TargetSkill.class)).isNotEmpty();
    }
  }

  @Test
  void oneThatIsLedTooFarGoesHomeAndHeals() {
    try (Table table = new Arena().with("s01_mossling", 2, 0).creatureDamage(0).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor mossling = seat.sees(KnownActor.Kind.CREATURE).get(0);
      seat.cast("warrior_thump", mossling);
      assertThat(mossling.health()).isLessThan(mossling.maxHealth());
      seat.jumpTo(Arena.at(28, 0)).pass(5);
      assertThat(mossling.position().x()).isGreaterThan(Arena.at(15, 0).x());
      seat.pass(9);
      assertThat(mossling.position().distanceTo(Arena.at(2, 0))).isLessThan(0.1);
      assertThat(mossling.health()).isEqualTo(mossling.maxHealth());
      assertThat(seat.heard(TargetSkill.class)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"mage_sleet, 3.2, 3.6", "mage_numb, 1.5, 1.8"})
  void aSlowReallySlows(String skill, double least, double most) {
    try (Table table = new Arena().with("s01_mossling", 10, 0).open(data)) {
      Seat seat = table.enter("Ann", CharClass.MAGE);
      KnownActor mossling = seat.sees(KnownActor.Kind.CREATURE).get(0);
      Point before = seat.cast(skill, mossling).self().position();
      double start = mossling.position().distanceTo(before);
      seat.pass(0.96);
      assertThat(start - mossling.position().distanceTo(before)).isBetween(least, most);
    }
  }

  @Test
  void aStunReallyStuns() {
    try (Table table = new Arena().with("s01_mossling", 1.5, 0).creatureHealth(1000).open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("level Ann 3");
      KnownActor mossling = seat.sees(KnownActor.Kind.CREATURE).get(0);
      seat.cast("warrior_stomp", mossling).heard.clear();
      seat.jumpTo(Arena.at(-3, 0)).pass(0.5);
      assertThat(seat.heard).noneMatch(each -> each.actor() == mossling.id());
      assertThat(seat.pass(3).heard(TargetSkill.class, mossling)).isNotEmpty();
    }
  }

  @Test
  void theDeadLieVanishAndReturnInTheirSlotUnderANewGeneration() {
    try (Table table =
        new Arena().with("s01_mossling", 2, 0).playerDamage(500).dropping(0, 0).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor first = seat.sees(KnownActor.Kind.CREATURE).get(0);
      seat.heard.clear();
      seat.cast("warrior_thump", first).pass(2);
      assertThat(seat.commandNames())
          .containsSubsequence("Hit", "Kill", "XpChanged")
          .doesNotContain("DiscardMonster");
      assertThat(seat.pass(1).heard(DiscardMonster.class, first)).hasSize(1);
      assertThat(seat.pass(21).sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::id)
          .containsExactly(first.id() + 0x10000);
    }
  }

  @Test
  void aPlayerHearsOnlyOfWhatIsNearAndIsToldAgainOnComingBack() {
    try (Table table =
        new Arena()
            .with("s01_mossling", 15, 0)
            .with("s01_stump_king", 100, 0)
            .patrol(3)
            .open(data)) {
      Seat seat = table.enter("Ann").pass(10);
      KnownActor mossling = seat.sees(KnownActor.Kind.CREATURE).get(0);
      assertThat(seat.heard(NewMonster.class))
          .map(NewMonster::template)
          .containsExactly("s01_mossling");
      assertThat(seat.heard(Move.class, mossling)).isNotEmpty();
      assertThat(mossling.position().distanceTo(Arena.at(15, 0))).isLessThan(3.01);

      List<KnownActor> afar = seat.jumpTo(Arena.at(80, 0)).sees(KnownActor.Kind.CREATURE);
      assertThat(afar).map(KnownActor::name).containsExactly("s01_stump_king");
      assertThat(afar.get(0).effects()).singleElement().matches(EffectElement::permanent);
      assertThat(seat.jumpTo(Table.ENTRY).sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::id)
          .containsExactly(mossling.id());
    }
  }

  @Test
  void aClientThatFallsBehindGetsOnlyEachActorsLatestMove() {
    try (Table table =
        new Table(data, Table.world(Content.NONE, new Tuning(200, null, 5, null, null, 0)))) {
      Seat seat = table.enter("Ann").pass(10);
      seat.heard.clear();
      int inFiveSeconds = seat.pass(5).heard(Move.class).size();

      seat.heard.clear();
      table.network.dropWhen(
          (route, payload) -> route.local().equals(table.server.address(Tier.MAP)));
      table.pass(5);
      table.network.dropWhen((route, payload) -> false);
      seat.until(
          () ->
              seat.heard(Move.class).stream()
                  .anyMatch(move -> move.startTick() >= seat.client.tick() - 5));
      List<Integer> ticks =
          seat.heard(Move.class).stream().map(Move::startTick).distinct().toList();
      assertThat(inFiveSeconds).isGreaterThan(3000);
      assertThat(
              IntStream.range(1, ticks.size())
                  .map(i -> ticks.get(i) - ticks.get(i - 1))
                  .max()
                  .orElseThrow())
          .as("ticks with no Move kept")
          .isGreaterThan(50);
    }
  }

  @Test
  void theFlagsPlaceSoManyAtSuchADistanceWithSuchHealth() {
    try (Table table =
        new Table(data, Table.world(Content.NONE, new Tuning(40, 20.0, 0, 77, null, null)))) {
      assertThat(table.enter("Ann").sees(KnownActor.Kind.CREATURE))
          .hasSize(40)
          .allMatch(
              each ->
                  each.maxHealth() == 77
                      && Math.abs(each.position().distanceTo(Table.ENTRY) - 20) < 0.01);
    }
  }

  @Test
  void theMapsOwnDatabasePlacesItsCreaturesNpcsAndExits() {
    try (Table table = new Table(data)) {
      Seat seat = table.enter("Ann");
      assertThat(seat.self().position()).isEqualTo(Table.ENTRY);
      assertThat(seat.sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::name)
          .contains("s01_mossling", "s01_puffcap")
          .doesNotContain("s01_stump_king");
      assertThat(seat.world().exits())
          .map(ExitInfo.Exit::destination)
          .containsExactly(Table.HUB + "_00");
      KnownActor npc = seat.sees(KnownActor.Kind.NPC).get(0);
      assertThat(seat.send(new NpcRequest(npc.id())).heard(NpcInfo.class, npc))
          .as("on arrival, for the request that names nobody, and for this one")
          .hasSize(3);
      assertThat(seat.jumpTo(Arena.at(0, 62)).sees(KnownActor.Kind.CREATURE))
          .as("the spawn area")
          .isNotEmpty()
          .allMatch(each -> each.position().y() == 0);
    }
  }

  @Test
  void withoutTheMapsFileTheOriginIsInferredFromTheFirstMove() {
    PcSettings noFiles =
        PcSettings.defaults(Table.SAMPLE)
            .with(
                new MapTier.Settings(
                    "a0200_kingscity", Content.NONE, Tuning.NONE, Shop.DEFAULT, 1, Runnable::run));
    try (Table table = new Table(data, noFiles)) {
      Seat ann = table.enter("Ann");
      Seat bob = table.enter("Bob");
      ann.jumpTo(new Point(3, 1, 7));
      assertThat(bob.sees(KnownActor.Kind.PLAYER).get(0).position().distanceTo(new Point(3, 1, 7)))
          .isLessThan(0.02);
      assertThat(table.operate("who")).contains("at 3.0 1.0 7.0");
    }
  }

  @Test
  void aSeedRepeatsARunExactly(@TempDir Path other) {
    List<List<Addressed>> runs =
        Stream.of(data, other)
            .map(
                folder -> {
                  try (Table table = new Table(folder)) {
                    Seat seat = table.enter("Ann");
                    seat.until(
                        () -> {
                          seat.input.prey().ifPresent(seat.input::attack);
                          return seat.heard(Kill.class).size() == 4;
                        });
                    return List.copyOf(seat.heard);
                  }
                })
            .toList();
    assertThat(runs.get(0)).isEqualTo(runs.get(1));
  }
}
