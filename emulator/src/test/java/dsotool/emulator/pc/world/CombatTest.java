package dsotool.emulator.pc.world;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.grammar.Mode;
import dsotool.db.template.CharClass;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.enter(CharClass.WARRIOR);

  @ParameterizedTest
  @CsvSource({"0, 1000", "25, 800", "100, 500", "900, 250"})
  void armourTakesItsShareOfEachHitUpToThreeQuarters(double armour, int taken) {
    warrior.setStatSource(
        new Key<>("test"),
        stats -> {
          stats.modify("Damage", Mode.ABSOLUTE, List.of("Min"), 1000 - stats.get(Stat.MIN_DAMAGE));
          stats.modify("Damage", Mode.ABSOLUTE, List.of("Max"), 1000 - stats.get(Stat.MAX_DAMAGE));
        });
    Creature dummy = world.dummy(new MonsterStats(100_000, 0, 0, 0, armour, Map.of(), 0), 2);
    long health = dummy.health();
    world.cast(warrior, "warrior_thump", dummy);

    assertThat(health - dummy.health()).isEqualTo(taken);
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
