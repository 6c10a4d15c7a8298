package dsotool.emulator.pc.features.summons;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.map.Point;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SummonsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(7);

  @Test
  void summonsKeepToTheirLimitAndTheOldestGivesWay() {
    world.cast(warrior, "warrior_beetles", warrior);
    List<Creature> first = summons();
    world.pass(2);
    world.cast(warrior, "warrior_beetles", warrior);

    assertThat(first)
        .hasSize(2)
        .allMatch(beetle -> beetle.level() == 7 && !beetle.isEnemyOf(warrior));
    assertThat(summons()).hasSize(3).doesNotContain(first.get(0)).contains(first.get(1));
  }

  @Test
  void whatASummonKillsItsOwnerIsRewardedFor() {
    long before = warrior.experience();
    Creature prey = world.dummy(new MonsterStats(20, 0, 0, 0, 0, Map.of(), 40), 7);

    world.cast(warrior, "warrior_beetles", warrior);
    world.pass(5);

    assertThat(prey.isAlive()).isFalse();
    assertThat(warrior.experience() - before).isEqualTo(40);
  }

  @Test
  void aBeetleFollowsButATurretStandsAndFiresUntilItsEffectIsDone() {
    Creature dummy = world.dummy(12, 0);
    world.cast(warrior, "warrior_turret", dummy);
    Creature turret = summons().get(0);
    Point placed = turret.position();
    world.pass(2);
    assertThat(world.hits)
        .isNotEmpty()
        .allMatch(hit -> hit.attacker() == turret && hit.victim() == dummy);

    world.map.dismiss(dummy);
    world.cast(warrior, "warrior_beetles", warrior);
    world.map.teleport(warrior, new Spot(TestMap.at(-10, 0), 0));
    world.pass(4);
    assertThat(turret.position()).isEqualTo(placed);
    assertThat(summons())
        .filteredOn(each -> each.position().distanceTo(warrior.position()) < 5)
        .hasSize(2);

    world.pass(5);
    assertThat(turret.isPresent()).isFalse();
  }

  @Test
  void anEffectEndsWithTheLastSummon() {
    world.cast(warrior, "warrior_beetles", warrior);
    world.map.dismiss(summons().get(0));
    world.pass(55);
    assertThat(TestWorld.effectsOn(warrior)).containsExactly("comforted");

    world.pass(6);

    assertThat(summons()).isEmpty();
    assertThat(TestWorld.effectsOn(warrior)).isEmpty();
  }

  @Test
  void summonsLeaveWithTheirOwner() {
    world.cast(warrior, "warrior_beetles", warrior);

    world.map.leave(warrior);
    world.pass(1);

    assertThat(world.map.creatureCount()).isZero();
  }

  @Test
  void aCreatureSummonsByItsOwnRowAndItsBroodIsWorthNothing() {
    world.spawn(world.map.data().monsters().find("grub_queen").orElseThrow(), 5);
    world.pass(2);
    long before = warrior.experience();
    assertThat(summons())
        .hasSize(2)
        .allMatch(grub -> grub.template().id().equals("s03_grub") && grub.isEnemyOf(warrior));

    Creature grub = summons().get(0);
    world.cast(warrior, "warrior_thump", grub);

    assertThat(grub.isAlive()).isFalse();
    assertThat(warrior.experience()).isEqualTo(before);
  }

  private List<Creature> summons() {
    return world
        .map
        .creatures()
        .filter(each -> each.summoner() != null && each.isAlive())
        .sorted(Comparator.comparingInt(Creature::id))
        .toList();
  }
}
