package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.effect.DiscardLocationEffect;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.LocationEffect;
import dsotool.protocol.pc.command.effect.NewLocationEffect;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillBase;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whom a cast reaches, what it does, and when the server says no. */
class SkillsTest {
  @TempDir Path data;

  /** Dummies stand 2 east, 2 west, 8 east and 8 north; the cast is aimed 8 east. */
  @ParameterizedTest
  @CsvSource({
    "sweep, 2",
    "fuse, 2",
    "stomp, -2 2",
    "lob, 2",
    "embers, 8",
    "rush, 8",
    "pounce, 8",
    "trample, -2 2 8",
    "volley, 8",
    "blink, ''",
    "rally, ''"
  })
  void eachTypeOfSkillFindsItsVictims(String skill, String eastings) {
    try (Table table =
        new Arena().withDummy(2, 0).withDummy(-2, 0).withDummy(8, 0).withDummy(0, 8).open(data)) {
      Seat seat = table.enter("Ann");
      Seat watcher = table.enter("Bob");
      table.operate("level Ann 5");
      seat.cast("warrior_" + skill, 0, Arena.at(8, 0));

      assertThat(
              seat.sees(KnownActor.Kind.CREATURE).stream()
                  .filter(dummy -> dummy.health() < dummy.maxHealth())
                  .map(dummy -> Math.round(dummy.position().x() - Table.ENTRY.x()))
                  .sorted()
                  .map(String::valueOf)
                  .collect(Collectors.joining(" ")))
          .isEqualTo(eastings);
      boolean leaps = List.of("rush", "pounce", "trample", "blink").contains(skill);
      assertThat(watcher.pass(0).heard(SkillUse.class, seat.self()))
          .as("no command is known to be safe for a leap")
          .hasSize(leaps ? 0 : 1);
      assertThat(watcher.sees(KnownActor.Kind.PLAYER).get(0).position())
          .isEqualTo(leaps ? Arena.at(8, 0) : Table.ENTRY);
    }
  }

  @Test
  void aBlowLandsOnItsHitFrameThroughArmourOrResistance() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat warrior = table.enter("Ann");
      Seat mage = table.enter("Bob", CharClass.MAGE);
      KnownActor dummy = warrior.sees(KnownActor.Kind.CREATURE).get(0);
      warrior.cast("warrior_thump", dummy);
      mage.cast("mage_sleet", dummy);

      // 12 +- 10% and 1.5 from the weapon; armour of 100 halves it, resistance of 300 quarters it.
      List<Hit> hits = mage.heard(Hit.class);
      assertThat(hits.get(0).damage()).isBetween(6, 7);
      assertThat(hits.get(1).damage()).isBetween(3, 4);
      assertThat(hits).map(Hit::damageTypes).containsExactly(List.of(0), List.of(2));
      assertThat(hits.get(0).tick())
          .isEqualTo(mage.heard(TargetSkill.class).get(0).base().startTick() + 5);
      assertThat(hits.get(1).health())
          .isEqualTo(10_000 - hits.get(0).damage() - hits.get(1).damage());
    }
  }

  @Test
  void whoeverComesIntoSightIsToldOnlyOfEffectsThatWillOutlastTheLag() {
    try (Table table = new Arena().open(data)) {
      table.enter("Ann");
      Seat bob = table.enter("Bob");
      List<Integer> ticksLeft = new ArrayList<>();
      for (int tenths = 1; tenths <= 20; tenths++) {
        bob.jumpTo(Arena.at(200, 0)).pass(3);
        table.operate("effect Ann dazed " + tenths / 10.0);
        bob.send(bob.world().moveTo(Table.ENTRY, bob.client.tick()));
        for (int tick = 0; tick < 50 && bob.sees(KnownActor.Kind.PLAYER).isEmpty(); tick++) {
          table.pass(0.04);
        }
        bob.sees(KnownActor.Kind.PLAYER)
            .get(0)
            .effects()
            .forEach(effect -> ticksLeft.add(effect.endTick() - bob.client.tick()));
      }

      assertThat(ticksLeft).hasSizeBetween(5, 19).allMatch(left -> left >= 10);
    }
  }

  @Test
  void aCastThatIsNotAllowedChangesNothing() {
    try (Table table = new Arena().withDummy(2, 0).withDummy(15, 0).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor friend = table.enter("Bob").self();
      List<KnownActor> dummies = seat.sees(KnownActor.Kind.CREATURE);
      seat.heard.clear();
      seat.cast("mage_sleet", dummies.get(0))
          .cast("warrior_sweep", dummies.get(0))
          .cast("MosslingNip", dummies.get(0))
          .cast("warrior_gash", dummies.get(1))
          .cast("warrior_gash", friend)
          .cast("warrior_gash", 0x7777, Table.ENTRY);
      seat.send(new MeleeSkill(new SkillBase(0, 60_000, 0, 0, 0, false)))
          .send(new TargetSkill(new SkillBase(0, 0, Float.NaN, 0, 0, false), dummies.get(0).id()));
      assertThat(seat.commandNames()).isEmpty();
    }
  }

  @Test
  void cooldownsAndResourceLimitHowOftenItLands() {
    try (Table table = new Arena().withDummy(2, 0).playerDamage(1000).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor dummy = seat.sees(KnownActor.Kind.CREATURE).get(0);
      seat.cast("warrior_gash", dummy).cast("warrior_gash", dummy);
      assertThat(seat.heard(ActorStatsUpdate.class).get(0).resource()).isEqualTo(90);
      assertThat(blows(seat)).isOne();

      table.operate("effect Ann refreshed 0 0 -1");
      seat.cast("warrior_gash", dummy);
      assertThat(blows(seat)).isOne();
      seat.pass(2).cast("warrior_gash", dummy);
      assertThat(blows(seat)).isEqualTo(2);

      // The free attack blocks for 10 ticks, however fast it is asked for.
      for (int frame = 0; frame < 50; frame++) {
        seat.input.cast(
            Table.SAMPLE.skills().find("warrior_thump").orElseThrow(),
            dummy.id(),
            dummy.position());
        table.pass(0.04);
      }
      assertThat(blows(seat.pass(1)) - 2).isBetween(5L, 6L);
    }
  }

  @Test
  void damageOverTimeTicksAndThenItsEffectIsRemoved() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor dummy = seat.sees(KnownActor.Kind.CREATURE).get(0);
      EffectElement bleeding = only(seat.cast("warrior_gash", dummy), dummy);
      assertThat(List.of(bleeding.duration(), bleeding.tickInterval(), bleeding.causer()))
          .containsExactly(100, 25, seat.self().id());
      assertThat(bleeding.details().params()).containsExactly(-0.2f, 0f, 0f, 0f, 0f);
      assertThat(seat.pass(5).heard(Hit.class))
          .map(hit -> hit.tick() - bleeding.startTick())
          .containsExactly(0, 25, 50, 75, 100);
      assertThat(dummy.effects()).isEmpty();
    }
  }

  @Test
  void stacksAddUpToTheirLimitAndWeakenArmour() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat seat = table.enter("Ann", CharClass.DWARF);
      KnownActor dummy = seat.sees(KnownActor.Kind.CREATURE).get(0);
      IntStream.range(0, 5).forEach(i -> seat.cast("dwarf_dent", dummy).pass(1.2));
      assertThat(seat.heard(StatusEffects.class, dummy))
          .map(each -> each.elements().get(0).stack())
          .containsExactly(1, 2, 3, 3, 3);
      assertThat(seat.heard(Hit.class).get(0).damage()).isBetween(6, 7);
      assertThat(seat.heard(Hit.class).get(4).damage()).isBetween(9, 11);
    }
  }

  @Test
  void durationsDelaysGroupsAndTriggersFollowTheEffectList() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("level Ann 5");
      KnownActor dummy = seat.sees(KnownActor.Kind.CREATURE).get(0);
      assertThat(only(seat.cast("warrior_rally", dummy), seat.self()).duration())
          .as("DP stands in for D")
          .isEqualTo(150);

      seat.pass(6).cast("warrior_oak_stance", dummy).pass(0.2).cast("warrior_wasp_stance", dummy);
      assertThat(seat.input.effectsOn(seat.self())).containsExactly("stance_wasp");
      assertThat(only(seat, seat.self()).duration()).as("the row's own").isEqualTo(500);

      assertThat(seat.cast("warrior_fuse", dummy).input.effectsOn(dummy)).isEmpty();
      assertThat(seat.pass(0.5).input.effectsOn(dummy)).containsExactly("scorched");
      assertThat(seat.pass(4).cast("warrior_sweep", dummy).input.effectsOn(dummy))
          .as("no effect of chance 0")
          .containsExactly("dented");
    }
  }

  @Test
  void aGroundEffectBurnsWhoeverStandsInItUntilItEnds() {
    try (Table table = new Arena().withDummy(8, 0).withDummy(-8, 0).open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("level Ann 3");
      seat.cast("warrior_embers", 0, Arena.at(8, 0)).pass(6);
      LocationEffect patch = seat.heard(NewLocationEffect.class).get(0).effect();
      assertThat(KnownActor.pointOf(patch.shape().position())).isEqualTo(Arena.at(8, 0));
      assertThat(seat.heard(DiscardLocationEffect.class))
          .containsExactly(new DiscardLocationEffect(patch.instance()));
      assertThat(seat.heard(Hit.class).stream().filter(hit -> hit.damageTypes().equals(List.of(1))))
          .hasSize(4);
      assertThat(seat.sees(KnownActor.Kind.CREATURE))
          .filteredOn(dummy -> dummy.health() < dummy.maxHealth())
          .hasSize(1);
    }
  }

  @Test
  void healingOverTimeAndPotionsRestoreHealth() {
    try (Table table = new Arena().open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("level Ann 3");
      table.operate("effect Ann refreshed 0 -0.9");
      long wounded = seat.self().health();
      seat.cast("warrior_mend", seat.self()).pass(5);
      assertThat(seat.self().health() - wounded).isBetween(70L, 78L);

      seat.send(new UseNamedItem("potion_moss_tea"));
      assertThat(seat.self().health() - wounded).isBetween(182L, 192L);
      assertThat(seat.bag().amountOf(seat.item("potion_moss_tea").id())).isEqualTo(4);
    }
  }

  @Test
  void aStunnedPlayerNeitherMovesNorCasts() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat seat = table.enter("Ann");
      table.operate("effect Ann dazed 5");
      seat.cast("warrior_thump", seat.sees(KnownActor.Kind.CREATURE).get(0)).jumpTo(Arena.at(0, 5));
      assertThat(seat.heard(Hit.class)).isEmpty();
      assertThat(table.operate("who")).contains("at -20.0 0.0 40.0");
      assertThat(seat.self().position()).as("the client is put back").isEqualTo(Table.ENTRY);
      assertThat(seat.heard(Move.class, seat.self())).last().matches(move -> move.speed() == 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"s01_mossling, 0, 0", "s03_root_boar, 0, 1", "s03_root_boar, 5, 0"})
  void reachRunsToTheEdgeOfTheShapeAndCountsHeight(String creature, float height, int blows) {
    try (Table table = new Arena().with(creature, 9, 0).creatureDamage(0).open(data)) {
      Seat seat = table.enter("Ann").jumpTo(new Point(Table.ENTRY.x(), height, Table.ENTRY.z()));

      assertThat(
              seat.cast("warrior_thump", seat.sees(KnownActor.Kind.CREATURE).get(0))
                  .heard(Hit.class))
          .hasSize(blows);
    }
  }

  @Test
  void aCastThatNamesNoTargetHitsWhoeverIsInTheWay() {
    try (Table table = new Arena().withDummy(2, 0).open(data)) {
      Seat watcher = table.enter("Ann").cast("warrior_thump", 0, Arena.at(2, 0));
      table.enter("Bob", CharClass.MAGE).cast("mage_sleet", 0, Arena.at(2, 0));

      assertThat(watcher.pass(0).heard(Hit.class)).hasSize(2);
      assertThat(watcher.heard(SkillUse.class)).as("a bullet at nobody cannot be shown").isEmpty();
    }
  }

  @Test
  void attackSpeedLetsCastsComeSooner() {
    try (Table table = new Arena().withDummy(2, 0).playerDamage(1).open(data)) {
      Seat seat = table.enter("Ann");
      KnownActor dummy = seat.sees(KnownActor.Kind.CREATURE).get(0);
      table.operate("effect Ann nimble 10 1");
      for (int cast = 0; cast < 10; cast++) {
        seat.input.cast(seat.input.skills().get(0), dummy.id(), dummy.position());
        table.pass(0.2);
      }

      assertThat(seat.pass(1).heard(Hit.class)).hasSize(10);
    }
  }

  @Test
  void aBossCastsOnlyWhatItsDifficultyAllowsInTheCommandsThatFit() {
    try (Table table = new Table(data)) {
      Seat seat = table.enter("Ann");
      table.operate("level Ann 60");
      table.operate("teleport Ann s03_cellar_01");
      seat.arriveOn("s03_root_cellar").jumpTo(new Point(-66, -6, 60)).pass(6);
      KnownActor boar =
          seat.sees(KnownActor.Kind.CREATURE).stream()
              .filter(each -> each.name().equals("s03_root_boar"))
              .findFirst()
              .orElseThrow();

      assertThat(seat.heard(SkillUse.class, boar))
          .map(Object::getClass)
          .containsOnly(TargetPointBulletSkill.class, ShiftedSkill.class);
    }
  }

  private static long blows(Seat seat) {
    return seat.heard(Hit.class).stream().filter(hit -> hit.damage() == 1000).count();
  }

  private static EffectElement only(Seat seat, KnownActor holder) {
    assertThat(seat.input.effectsOn(holder)).hasSize(1);
    return holder.effects().get(0);
  }
}
