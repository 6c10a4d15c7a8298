package dsotool.emulator.pc.features.channels;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChannelsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(6);
  private final Creature dummy = world.dummy(4, 0);

  @Test
  void aChannelHitsAndCostsUntilItIsStopped() {
    world.cast(warrior, "warrior_drone", dummy);
    assertThat(world.hits).as("at ticks 8, 13, 18 and 23").hasSize(4);
    assertThat(warrior.resource()).isEqualTo(100 - 4 * 10 + 5);

    Channels.stop(
        warrior, world.map.data().skills().find("warrior_drone").orElseThrow().wireIndex());
    world.pass(2);

    assertThat(world.hits).hasSize(4);
  }

  @Test
  void itEndsWithTheResource() {
    world.cast(warrior, "warrior_drone", dummy);
    world.pass(20);

    assertThat(world.hits).hasSizeBetween(10, 11);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStunOrAnotherCastEndsIt(boolean stunned) {
    world.cast(warrior, "warrior_drone", dummy);

    if (stunned) {
      world.operate(warrior, "effect dazed 0.5");
    } else {
      world.start(warrior, "warrior_rally", warrior);
    }
    world.pass(3);

    assertThat(world.hits).hasSize(4);
  }

  @Test
  void itFollowsItsCastersFacing() {
    Creature behind = world.dummy(-4, 0);
    world.cast(warrior, "warrior_drone", dummy);

    world.map.move(
        warrior,
        new Spot(warrior.position(), Ground.heading(warrior.position(), behind.position())),
        0,
        0);
    world.pass(0.4);

    assertThat(List.of(dummy, behind)).map(TestWorld::lost).containsExactly(400L, 200L);
  }
}
