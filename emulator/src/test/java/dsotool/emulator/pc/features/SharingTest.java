package dsotool.emulator.pc.features;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.LootTable;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players on one map share, and when they are enemies. */
class SharingTest {
  private final TestWorld world =
      new TestWorld(
          PcTestServer.SAMPLE,
          Content.replacing(
              PcTestServer.HOLLOW,
              List.of(),
              Map.of(Content.EVERY_CREATURE, new LootTable(1, List.of(), 0, 0))));
  private final Player ann = world.fighter(3);
  private final Player bob = world.fighter(3);

  @Test
  void aGroupSharesExperienceAndSharedTasksAndEachHasItsOwnLoot() {
    Player stranger = world.fighter(3);
    Stream.of(ann, bob).forEach(member -> member.company().setGroup(1));
    Stream.of(ann, bob, stranger)
        .forEach(
            player ->
                List.of("s02-bounty", "s07-garden")
                    .forEach(quest -> world.operate(player, "quest start " + quest)));
    long before = stranger.experience();

    world.cast(ann, "warrior_thump", world.dummy(new MonsterStats(1, 0, 0, 0, 0, Map.of(), 40), 1));
    for (int i = 0; i < 20; i++) {
      world.map.publish(
          new WorldEvent.Killed(
              world.spawn(PcTestServer.SAMPLE.monsters().find("s07_slug").orElseThrow(), 200),
              ann));
    }

    assertThat(bob.experience()).isEqualTo(ann.experience()).isGreaterThan(before);
    assertThat(stranger.experience()).isEqualTo(before);
    assertThat(world.operate(bob, "quest")).contains("hunt 1/2");
    assertThat(world.operate(stranger, "quest")).contains("hunt 0/2");
    assertThat(ann.drops().all()).anyMatch(drop -> drop.quest().equals("s07-garden"));
    assertThat(bob.drops().all())
        .as("that task is not shared")
        .isNotEmpty()
        .noneMatch(drop -> drop.quest().equals("s07-garden"));
    assertThat(stranger.drops().all()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "false, true, 0, false",
    "true, false, 0, false",
    "true, true, 1, false",
    "true, true, 0, true"
  })
  void onlyTwoFlaggedPlayersOfDifferentGroupsFightAndNeitherDies(
      boolean annFlag, boolean bobFlag, int group, boolean hurts) {
    ann.company().setFlagged(annFlag);
    bob.company().setFlagged(bobFlag);
    Stream.of(ann, bob).forEach(player -> player.company().setGroup(group));
    world.map.teleport(bob, new Spot(TestMap.at(1, 0), 0));
    world.grant(ann, "Damage:100000,absolute");

    world.start(ann, "warrior_thump", bob);
    world.pass(0.6);

    assertThat(bob.isAlive()).isTrue();
    assertThat(bob.health() < bob.maxHealth() / 2).isEqualTo(hurts);
  }

  @Test
  void betweenPlayersAnEffectLastsItsPvpDuration() {
    Stream.of(ann, bob).forEach(player -> player.company().setFlagged(true));
    Creature dummy = world.dummy(1, 0);
    EffectEntry entry = EffectEntry.parse("chilled,D:4.0,DP:2.0").orElseThrow();

    Stream.of(bob, dummy).forEach(victim -> world.map.effects().apply(entry, victim, ann));

    assertThat(Stream.of(bob, dummy).map(victim -> victim.effects().get(0).spec().duration()))
        .containsExactly(50, 100);
  }
}
