package dsotool.emulator.pc.features.traps;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrapsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(7);

  @Test
  void aTrapWaitsForAnEnemyAndThenResolvesItsSkillOnce() {
    world.cast(warrior, "warrior_snare", warrior);
    Creature near = world.dummy(2.2, 0);
    assertThat(world.hits).isEmpty();

    Creature tripper = world.dummy(1.4, 0);
    assertThat(TestWorld.effectsOn(tripper)).containsExactly("dazed");
    world.pass(3);

    assertThat(List.of(near, tripper)).map(TestWorld::lost).containsExactly(200L, 200L);
  }

  @Test
  void aTrapRunsOut() {
    world.cast(warrior, "warrior_snare", warrior);
    world.pass(20);

    assertThat(TestWorld.lost(world.dummy(0.5, 0))).isZero();
  }
}
