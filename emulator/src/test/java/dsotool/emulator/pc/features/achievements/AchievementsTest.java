package dsotool.emulator.pc.features.achievements;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AchievementsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(1);

  @Test
  void aRewardWaitsForRoomAndComesOnce() {
    world.operate(warrior, "give warrior_base_vest 30");
    killSlugs(20);
    assertThat(earned()).isEmpty();

    warrior.changeInventory(
        inventory ->
            inventory.destroy(
                inventory.held().stream()
                    .filter(Held::isInBag)
                    .findFirst()
                    .orElseThrow()
                    .item()
                    .id()));
    killSlugs(2);

    assertThat(earned()).containsExactly("slay_slugs");
    assertThat(TestWorld.count(warrior, "emote_wave")).isOne();
  }

  @Test
  void nothingCountsBeforeItsPrerequisiteAndOneLeadsToTheNext() {
    world.give(warrior, "emote_wave_once 2");
    world.use(warrior, "emote_wave_once");
    killSlugs(20);
    world.use(warrior, "emote_wave_once");
    assertThat(earned()).containsExactly("slay_slugs");

    world.use(warrior, "emote_wave");
    world.operate(warrior, "level 9");

    assertThat(earned())
        .containsExactlyInAnyOrder("slay_slugs", "wave_twice", "old_warrior", "thirty_points");
    assertThat(
            List.of(
                TestWorld.count(warrior, "emote_wave_once"),
                TestWorld.count(warrior, "emote_wave")))
        .containsExactly(0, 1);
  }

  private void killSlugs(int count) {
    Creature slug = world.spawn(world.map.data().monsters().find("s07_slug").orElseThrow(), 200);
    IntStream.range(0, count)
        .forEach(unused -> world.map.publish(new WorldEvent.Killed(slug, warrior)));
  }

  private List<String> earned() {
    Attainments own = warrior.get(Attainments.KEY);
    return own.byKey().keySet().stream().filter(own::hasEarned).toList();
  }
}
