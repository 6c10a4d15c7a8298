package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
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
    try (PcTestServer pc =
        new TestMap().withDummy(2, 0).withDummy(-2, 0).withDummy(8, 0).withDummy(0, 8).open(data)) {
      TestPlayer player = pc.enter("Ann");
      TestPlayer watcher = pc.enter("Bob");
      pc.operate("level Ann 5");
      player.cast("warrior_" + skill, 0, TestMap.at(8, 0));

      assertThat(
              player.sees(KnownActor.Kind.CREATURE).stream()
                  .filter(dummy -> dummy.health() < dummy.maxHealth())
                  .map(dummy -> Math.round(dummy.position().x() - PcTestServer.ENTRY.x()))
                  .sorted()
                  .map(String::valueOf)
                  .collect(Collectors.joining(" ")))
          .isEqualTo(eastings);
      boolean leaps = List.of("rush", "pounce", "trample", "blink").contains(skill);
      assertThat(watcher.pass(0).heard(SkillUse.class, player.self()))
          .as("no command is known to be safe for a leap")
          .hasSize(leaps ? 0 : 1);
      assertThat(watcher.sees(KnownActor.Kind.PLAYER).get(0).position())
          .isEqualTo(leaps ? TestMap.at(8, 0) : PcTestServer.ENTRY);
    }
  }

  @Test
  void aBlowLandsOnItsHitFrameThroughArmourOrResistance() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer warrior = pc.enter("Ann");
      TestPlayer mage = pc.enter("Bob", CharClass.MAGE);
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
    try (PcTestServer pc = new TestMap().open(data)) {
      pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      List<Integer> ticksLeft = new ArrayList<>();
      for (int tenths = 1; tenths <= 20; tenths++) {
        bob.jumpTo(TestMap.at(200, 0)).pass(3);
        pc.operate("effect Ann dazed " + tenths / 10.0);
        bob.send(bob.world().moveTo(PcTestServer.ENTRY, bob.client.tick()));
        for (int tick = 0; tick < 50 && bob.sees(KnownActor.Kind.PLAYER).isEmpty(); tick++) {
          pc.pass(0.04);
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
    try (PcTestServer pc = new TestMap().withDummy(2, 0).withDummy(15, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor friend = pc.enter("Bob").self();
      List<KnownActor> dummies = player.sees(KnownActor.Kind.CREATURE);
      player.heard.clear();
      player
          .cast("mage_sleet", dummies.get(0))
          .cast("warrior_sweep", dummies.get(0))
          .cast("MosslingNip", dummies.get(0))
          .cast("warrior_gash", dummies.get(1))
          .cast("warrior_gash", friend)
          .cast("warrior_gash", 0x7777, PcTestServer.ENTRY);
      player
          .send(new MeleeSkill(new SkillBase(0, 60_000, 0, 0, 0, false)))
          .send(new TargetSkill(new SkillBase(0, 0, Float.NaN, 0, 0, false), dummies.get(0).id()));
      assertThat(player.commandNames()).isEmpty();
    }
  }

  @Test
  void cooldownsAndResourceLimitHowOftenItLands() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).playerDamage(1000).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor dummy = player.sees(KnownActor.Kind.CREATURE).get(0);
      player.cast("warrior_gash", dummy).cast("warrior_gash", dummy);
      assertThat(player.heard(ActorStatsUpdate.class).get(0).resource()).isEqualTo(90);
      assertThat(blows(player)).isOne();

      pc.operate("effect Ann refreshed 0 0 -1");
      player.cast("warrior_gash", dummy);
      assertThat(blows(player)).isOne();
      player.pass(2).cast("warrior_gash", dummy);
      assertThat(blows(player)).isEqualTo(2);

      // The free attack blocks for 10 ticks, however fast it is asked for.
      for (int frame = 0; frame < 50; frame++) {
        player.input.cast(
            PcTestServer.SAMPLE.skills().find("warrior_thump").orElseThrow(),
            dummy.id(),
            dummy.position());
        pc.pass(0.04);
      }
      assertThat(blows(player.pass(1)) - 2).isBetween(5L, 6L);
    }
  }

  @Test
  void damageOverTimeTicksAndThenItsEffectIsRemoved() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor dummy = player.sees(KnownActor.Kind.CREATURE).get(0);
      EffectElement bleeding = only(player.cast("warrior_gash", dummy), dummy);
      assertThat(List.of(bleeding.duration(), bleeding.tickInterval(), bleeding.causer()))
          .containsExactly(100, 25, player.self().id());
      assertThat(bleeding.details().params()).containsExactly(-0.2f, 0f, 0f, 0f, 0f);
      assertThat(player.pass(5).heard(Hit.class))
          .map(hit -> hit.tick() - bleeding.startTick())
          .containsExactly(0, 25, 50, 75, 100);
      assertThat(dummy.effects()).isEmpty();
    }
  }

  @Test
  void stacksAddUpToTheirLimitAndWeakenArmour() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer player = pc.enter("Ann", CharClass.DWARF);
      KnownActor dummy = player.sees(KnownActor.Kind.CREATURE).get(0);
      IntStream.range(0, 5).forEach(i -> player.cast("dwarf_dent", dummy).pass(1.2));
      assertThat(player.heard(StatusEffects.class, dummy))
          .map(each -> each.elements().get(0).stack())
          .containsExactly(0, 1, 2, 2, 2);
      assertThat(player.heard(Hit.class).get(0).damage()).isBetween(6, 7);
      assertThat(player.heard(Hit.class).get(4).damage()).isBetween(9, 11);
    }
  }

  @Test
  void durationsDelaysGroupsAndTriggersFollowTheEffectList() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("level Ann 5");
      KnownActor dummy = player.sees(KnownActor.Kind.CREATURE).get(0);
      assertThat(only(player.cast("warrior_rally", dummy), player.self()).duration())
          .as("DP stands in for D")
          .isEqualTo(150);

      player.pass(6).cast("warrior_oak_stance", dummy).pass(0.2).cast("warrior_wasp_stance", dummy);
      assertThat(player.input.effectsOn(player.self())).containsExactly("stance_wasp");
      assertThat(only(player, player.self()).duration()).as("the row's own").isEqualTo(500);

      assertThat(player.cast("warrior_fuse", dummy).input.effectsOn(dummy)).isEmpty();
      assertThat(player.pass(0.5).input.effectsOn(dummy)).containsExactly("scorched");
      assertThat(player.pass(4).cast("warrior_sweep", dummy).input.effectsOn(dummy))
          .as("no effect of chance 0")
          .containsExactly("dented");
    }
  }

  @Test
  void aGroundEffectBurnsWhoeverStandsInItUntilItEnds() {
    try (PcTestServer pc = new TestMap().withDummy(8, 0).withDummy(-8, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("level Ann 3");
      player.cast("warrior_embers", 0, TestMap.at(8, 0)).pass(6);
      LocationEffect patch = player.heard(NewLocationEffect.class).get(0).effect();
      assertThat(KnownActor.pointOf(patch.shape().position())).isEqualTo(TestMap.at(8, 0));
      assertThat(player.heard(DiscardLocationEffect.class))
          .containsExactly(new DiscardLocationEffect(patch.instance()));
      assertThat(
              player.heard(Hit.class).stream().filter(hit -> hit.damageTypes().equals(List.of(1))))
          .hasSize(4);
      assertThat(player.sees(KnownActor.Kind.CREATURE))
          .filteredOn(dummy -> dummy.health() < dummy.maxHealth())
          .hasSize(1);
    }
  }

  @Test
  void healingOverTimeAndPotionsRestoreHealth() {
    try (PcTestServer pc = new TestMap().open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("level Ann 3");
      pc.operate("effect Ann refreshed 0 -0.9");
      long wounded = player.self().health();
      player.cast("warrior_mend", player.self()).pass(5);
      assertThat(player.self().health() - wounded).isBetween(70L, 78L);

      player.send(new UseNamedItem("potion_moss_tea"));
      assertThat(player.self().health() - wounded).isBetween(182L, 192L);
      assertThat(player.bag().amountOf(player.item("potion_moss_tea").id())).isEqualTo(4);
    }
  }

  @Test
  void aStunnedPlayerNeitherMovesNorCasts() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("effect Ann dazed 5");
      player
          .cast("warrior_thump", player.sees(KnownActor.Kind.CREATURE).get(0))
          .jumpTo(TestMap.at(0, 5));
      assertThat(player.heard(Hit.class)).isEmpty();
      assertThat(pc.operate("who")).contains("at -20.0 0.0 40.0");
      assertThat(player.self().position())
          .as("the client is put back")
          .isEqualTo(PcTestServer.ENTRY);
      assertThat(player.heard(Move.class, player.self())).last().matches(move -> move.speed() == 0);
    }
  }

  @ParameterizedTest
  @CsvSource({"s01_mossling, 0, 0", "s03_root_boar, 0, 1", "s03_root_boar, 5, 0"})
  void reachRunsToTheEdgeOfTheShapeAndCountsHeight(String creature, float height, int blows) {
    try (PcTestServer pc = new TestMap().with(creature, 9, 0).creatureDamage(0).open(data)) {
      TestPlayer player =
          pc.enter("Ann").jumpTo(new Point(PcTestServer.ENTRY.x(), height, PcTestServer.ENTRY.z()));

      assertThat(
              player
                  .cast("warrior_thump", player.sees(KnownActor.Kind.CREATURE).get(0))
                  .heard(Hit.class))
          .hasSize(blows);
    }
  }

  @Test
  void aCastThatNamesNoTargetHitsWhoeverIsInTheWay() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).open(data)) {
      TestPlayer watcher = pc.enter("Ann").cast("warrior_thump", 0, TestMap.at(2, 0));
      pc.enter("Bob", CharClass.MAGE).cast("mage_sleet", 0, TestMap.at(2, 0));

      assertThat(watcher.pass(0).heard(Hit.class)).hasSize(2);
      assertThat(watcher.heard(SkillUse.class)).as("a bullet at nobody cannot be shown").isEmpty();
    }
  }

  @Test
  void attackSpeedLetsCastsComeSooner() {
    try (PcTestServer pc = new TestMap().withDummy(2, 0).playerDamage(1).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor dummy = player.sees(KnownActor.Kind.CREATURE).get(0);
      pc.operate("effect Ann nimble 10 1");
      for (int cast = 0; cast < 10; cast++) {
        player.input.cast(player.input.skills().get(0), dummy.id(), dummy.position());
        pc.pass(0.2);
      }

      assertThat(player.pass(1).heard(Hit.class)).hasSize(10);
    }
  }

  @Test
  void aBossCastsOnlyWhatItsDifficultyAllowsInTheCommandsThatFit() {
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("teleport Ann s03_cellar_01");
      player.arriveOn("s03_root_cellar");
      pc.operate("level Ann 60");
      pc.operate("teleport Ann -66 -6 60");
      player.pass(6);
      KnownActor boar =
          player.sees(KnownActor.Kind.CREATURE).stream()
              .filter(each -> each.name().equals("s03_root_boar"))
              .findFirst()
              .orElseThrow();

      assertThat(player.heard(SkillUse.class, boar))
          .map(Object::getClass)
          .containsOnly(TargetPointBulletSkill.class, ShiftedSkill.class);
    }
  }

  private static long blows(TestPlayer player) {
    return player.heard(Hit.class).stream().filter(hit -> hit.damage() == 1000).count();
  }

  private static EffectElement only(TestPlayer player, KnownActor holder) {
    assertThat(player.input.effectsOn(holder)).hasSize(1);
    return holder.effects().get(0);
  }
}
