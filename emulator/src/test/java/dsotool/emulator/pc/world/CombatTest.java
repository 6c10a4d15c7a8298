package dsotool.emulator.pc.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Stat;
import dsotool.db.sheet.Sheet;
import dsotool.db.template.CharClass;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(1);

  @ParameterizedTest
  @CsvSource({"0, 1000", "25, 800", "100, 500", "900, 250"})
  void armourTakesItsShareOfEachHitUpToThreeQuarters(double armour, int taken) {
    world.grant(warrior, "Damage:900,absolute");
    Creature dummy = world.dummy(new MonsterStats(100_000, 0, 0, 0, armour, Map.of(), 0), 2);
    long health = dummy.health();
    world.cast(warrior, "warrior_thump", dummy);

    assertThat(health - dummy.health()).isEqualTo(taken);
  }

  @Test
  void eachTypeOfABlowMeetsItsOwnResistance() {
    Player ranger = world.enter(CharClass.RANGER);
    world.grant(ranger, "WeaponDamageFactor:-1,relative;Damage:388,absolute");
    Creature dummy =
        world.dummy(new MonsterStats(9999, 0, 0, 0, 100, Map.of(DamageType.POISON, 25.0), 0), 2);

    world.cast(ranger, "ranger_nettle", dummy);

    assertThat(world.hits.get(0).amount()).isEqualTo(300 / 2 + 100 * 4 / 5);
  }

  @Test
  void aCriticalHitComesAsOftenAsTheSheetSaysAndMultiplies() {
    world.grant(
        warrior,
        "CriticalValue:30,absolute;Critical:0.5,absolute,Damage;SkillDamage:0.2,relative,basic");
    Creature dummy = world.dummy(2, 0);

    IntStream.range(0, 400).forEach(i -> world.cast(warrior, "warrior_thump", dummy));

    assertThat(world.hits)
        .allMatch(hit -> hit.amount() == (hit.is(Damage.Mark.CRITICAL) ? 300 : 120));
    assertThat(world.hits).filteredOn(hit -> hit.is(Damage.Mark.CRITICAL)).hasSizeBetween(90, 150);
  }

  @Test
  void aBlockTakesItsShareOfWhatTheArmourLeaves() {
    world.grant(
        warrior,
        "Armor:"
            + (100 - warrior.stat(Stat.ARMOR))
            + ",absolute;MaxHealthPoints:99999,absolute;BlockValue:900,absolute;Block:0.75,absolute,DamageReduction");
    world.operate(warrior, "effect refreshed 0 1");
    world.attacker(80);

    world.pass(300);

    assertThat(world.hits).allMatch(hit -> hit.amount() == (hit.is(Damage.Mark.BLOCKED) ? 10 : 40));
    double blocked =
        (double) world.hits.stream().filter(hit -> hit.is(Damage.Mark.BLOCKED)).count();
    assertThat(blocked / world.hits.size()).as("the data's limit").isCloseTo(0.6, within(0.1));
  }

  @Test
  void aShieldIsUsedUpFirst() {
    Creature dummy = world.dummy(new MonsterStats(1000, 130, 0, 0, 0, Map.of(), 0), 2);

    world.cast(warrior, "warrior_thump", dummy);
    assertThat(List.of(dummy.shield(), dummy.health())).containsExactly(30L, 1000L);
    world.cast(warrior, "warrior_thump", dummy);
    assertThat(List.of(dummy.shield(), dummy.health())).containsExactly(0L, 930L);
  }

  @Test
  void aShieldGrowsWithTheRanksHealthFactor() {
    assertThat(
            world
                .spawn(world.map.data().monsters().find("grub_queen").orElseThrow(), 20)
                .maxShield())
        .isEqualTo(4 * 5);
  }

  @Test
  void leechHealsOnlyForTheSkillsThatItNames() {
    world.grant(warrior, "MaxHealthPoints:1000,absolute;LifeLeech:0.3,relative,basic");
    Creature dummy = world.dummy(2, 0);

    assertThat(healedBy("warrior_thump", dummy)).isBetween(30L, 31L);
    assertThat(healedBy("warrior_gash", dummy))
        .as("what returns in a second anyway")
        .isLessThanOrEqualTo(1);
  }

  @Test
  void reflectionReturnsAShareOfWhatWasTaken() {
    world.grant(warrior, "Armor:-1,relative;DamageReflection:0.25,relative");
    Creature attacker = world.attacker(40);

    world.pass(1);

    assertThat(world.hits)
        .extracting(Damage::victim, Damage::amount)
        .containsExactly(tuple(warrior, 40), tuple(attacker, 10));
  }

  @Test
  void anEffectCanSwitchDamageOff() {
    world.operate(warrior, "effect sheltered 10");
    world.attacker(40);

    world.pass(3);

    assertThat(world.hits).isNotEmpty().allMatch(hit -> hit.is(Damage.Mark.IMMUNE));
    assertThat(TestWorld.lost(warrior)).isZero();
  }

  @Test
  void aRangersResourceWaitsAfterACast() {
    Player ranger = world.enter(CharClass.RANGER);
    world.cast(ranger, "ranger_nettle", world.dummy(2, 0));

    world.pass(0.9);
    assertThat(ranger.resource()).isEqualTo(90);
    world.pass(1.1);
    assertThat(ranger.resource()).isEqualTo(95);
  }

  @Test
  void theSheetIsNotWorkedOutForABlow() {
    Creature dummy = world.dummy(2, 0);
    world.wear(warrior, "essence_green 50");
    Sheet before = warrior.sheet();

    world.cast(warrior, "warrior_thump", dummy);

    assertThat(world.hits).hasSize(1);
    assertThat(warrior.sheet()).isSameAs(before);
  }

  private long healedBy(String skill, Creature victim) {
    long before = warrior.health();
    world.cast(warrior, skill, victim);
    return warrior.health() - before;
  }

  @Test
  void aPlayerIsNoEnemyOfAnother() {
    Player other = world.enter(CharClass.MAGE);
    world.pass(1);
    world.cast(warrior, "warrior_thump", other);
    assertThat(world.hits).isEmpty();
  }

  @Test
  void aKillIsRewardedThroughItsEvent() {
    Creature weak = world.dummy(new MonsterStats(1, 0, 0, 0, 0, Map.of(), 40), 2);
    world.cast(warrior, "warrior_thump", weak);
    assertThat(weak.isAlive()).isFalse();
    assertThat(warrior.experience()).isPositive().isEqualTo(Math.round(weak.experience()));
  }
}
