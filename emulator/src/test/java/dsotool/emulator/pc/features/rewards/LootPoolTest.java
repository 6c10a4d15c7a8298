package dsotool.emulator.pc.features.rewards;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.testing.pc.TestWorld;
import org.junit.jupiter.api.Test;

class LootPoolTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(6);

  @Test
  void ordinaryGearIsToldByItsIconAndItsId() {
    assertThat(new LootPool(world.map.data()).choicesFor(warrior).gear())
        .map(Item::id)
        .containsOnly(
            "warrior_base_weapon",
            "warrior_base_shield",
            "warrior_base_cap",
            "warrior_base_vest",
            "warrior_base_boots",
            "all_base_amulet");
  }

  @Test
  void aGlobeActsWhenItIsPickedUpAndNeedsNoRoom() {
    world.operate(warrior, "give warrior_base_cap 30");
    world.grant(warrior, "ActorStatusEffect:addAE,gloating,ON:PickUpHealthGlobe");
    world.operate(warrior, "effect refreshed 0 -0.9");
    long hurt = warrior.health();
    OwnedItem globe =
        warrior
            .itemFactory()
            .stacks(world.map.data().items().find("health_globe").orElseThrow(), 1, 1)
            .get(0);
    warrior.drops().add(new Drop(globe, warrior.position(), Drop.Kind.USED_UP, ""));

    warrior.drops().pickUp(globe.id());

    assertThat(warrior.health() - hurt).isEqualTo((long) Math.ceil(0.25 * warrior.maxHealth()));
    assertThat(TestWorld.effectsOn(warrior)).contains("gloating");
    assertThat(TestWorld.count(warrior, "health_globe")).isZero();
  }
}
