package dsotool.emulator.pc.world;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whom a cast reaches, how often and when. Each blow does 100. */
class ImpactsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(6);

  @Test
  void aConeWidensFromItsCasterToItsEnd() {
    // Half a width of 0.5 at the caster and 2.5 at 6 units, and a body of 0.525.
    List<Creature> dummies =
        List.of(
            world.dummy(3, 0),
            world.dummy(1.5, 1.4),
            world.dummy(1.5, 1.7),
            world.dummy(6, -2.9),
            world.dummy(6.7, 0),
            world.dummy(-1, 0));

    world.cast(warrior, "warrior_breath", dummies.get(0));

    assertThat(dummies).map(TestWorld::lost).containsExactly(100L, 100L, 0L, 100L, 0L, 0L);
  }

  @Test
  void thereIsOneHitForEachBullet() {
    world.cast(warrior, "warrior_flurry", world.dummy(2, 0));

    assertThat(world.hits).map(Damage::amount).containsExactly(100, 100, 100);
  }

  @Test
  void aPiercingProjectileHitsSoManyOnceEach() {
    List<Creature> row = IntStream.of(2, 4, 6, 8).mapToObj(dx -> world.dummy(dx, 0)).toList();

    world.cast(warrior, "warrior_lance", row.get(0));

    assertThat(row).map(TestWorld::lost).containsExactly(100L, 100L, 100L, 0L);
  }

  @Test
  void aChainGoesToTheNearestThatItHasNotHit() {
    List<Creature> dummies =
        List.of(
            world.dummy(4, 0),
            world.dummy(4, 2),
            world.dummy(4, -3.5),
            world.dummy(4, 5.5),
            world.dummy(4, 8));

    world.cast(warrior, "warrior_spark", dummies.get(0));

    assertThat(dummies).map(TestWorld::lost).containsExactly(100L, 100L, 0L, 100L, 0L);
  }

  @Test
  void aProjectileWithoutARadiusSplashes() {
    List<Creature> dummies = List.of(world.dummy(5, 0), world.dummy(5, 2.9), world.dummy(5, -3.2));

    world.cast(warrior, "warrior_pod", dummies.get(0));

    assertThat(dummies).map(TestWorld::lost).containsExactly(100L, 100L, 0L);
  }

  @Test
  void aProjectileSplashesOverTheAuraOfItsGroundEffect() {
    world.grant(warrior, "SkillStatusEffect:addLE,lob,ember_patch,D:0.04");
    List<Creature> dummies = List.of(world.dummy(5, 0), world.dummy(5, 3.4), world.dummy(5, -3.7));

    world.cast(warrior, "warrior_lob", dummies.get(0));

    assertThat(dummies).map(TestWorld::lost).containsExactly(150L, 150L, 0L);
  }

  @ParameterizedTest
  @CsvSource({
    "warrior_thump, 0, 5",
    "warrior_thump, 1.5, 2",
    "warrior_lance, 0, 8",
    "warrior_pod, 0, 5",
    "warrior_hail, 0, 15",
    "warrior_hail, 1, 8"
  })
  void aCastLandsAtItsFrame(String skill, double haste, int tick) {
    world.grant(warrior, "Speed:" + haste + ",relative,Skills");
    world.start(warrior, skill, world.dummy(0.4, 0));

    int start = world.map.tick();
    while (world.hits.isEmpty() && world.map.tick() < start + 50) {
      world.map.advanceTo(world.map.tick() + 1);
    }

    assertThat(world.map.tick() - start).isEqualTo(tick);
  }

  @Test
  void aCooldownIsShortenedAndReset() {
    Creature dummy = world.dummy(2, 0);
    world.grant(warrior, "CoolDown:-0.5,relative,sweep");

    world.cast(warrior, "warrior_sweep", dummy);
    world.cast(warrior, "warrior_sweep", dummy);
    assertThat(world.hits).as("2 s, halved").hasSize(2);

    world.cast(warrior, "warrior_breath", dummy);
    world.operate(warrior, "effect second_wind");
    world.cast(warrior, "warrior_breath", dummy);
    assertThat(world.hits).as("3 s, less 1").hasSize(3);
    world.cast(warrior, "warrior_breath", dummy);
    assertThat(world.hits).hasSize(4);

    world.start(warrior, "warrior_oak_stance", warrior);
    world.pass(0.4);
    world.operate(warrior, "effect fresh_start");
    world.start(warrior, "warrior_wasp_stance", warrior);
    assertThat(TestWorld.effectsOn(warrior)).containsExactly("stance_wasp");
  }
}
