package dsotool.emulator.pc.features.gems;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.testing.pc.TestWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocketsTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(10);

  @Test
  void aGemCountsAtItsHostsLevelUntilItIsTakenOut() {
    OwnedItem cap = world.wear(warrior, "warrior_base_cap 1 common");
    long bare = warrior.maxHealth();

    Sockets.insert(warrior, world.give(warrior, "gem_amber 2").id(), cap.id(), 0);
    assertThat(warrior.maxHealth() - bare).isEqualTo(8 * 10);
    assertThat(TestWorld.count(warrior, "gem_amber")).isOne();

    Sockets.remove(warrior, cap.id(), 0);
    assertThat(warrior.maxHealth()).isEqualTo(bare);
    assertThat(TestWorld.item(warrior, "gem_amber").amount()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "warrior_base_cap, gem_flint, 0, true", "warrior_base_cap, gem_flint, 1, false",
        "warrior_base_cap, gem_flint, -1, false",
    "warrior_base_cap, rune_of_haste, 0, false", "warrior_base_cap, moss_tuft, 0, false",
        "trinket_rune_pouch, rune_of_haste, 1, true",
    "trinket_rune_pouch, gem_flint, 0, false", "trinket_jewel_box, jewel_of_briars, 0, true"
  })
  void aSocketTakesOnlyItsKind(String host, String gem, int socket, boolean fits) {
    Sockets.insert(warrior, world.give(warrior, gem).id(), world.give(warrior, host).id(), socket);

    assertThat(TestWorld.item(warrior, host).gems().contains(gem)).isEqualTo(fits);
    assertThat(TestWorld.count(warrior, gem)).isEqualTo(fits ? 0 : 1);
  }

  @Test
  void aSocketCostsByItsNumberAndTheRarityUpToTheMostForTheLevel() {
    OwnedItem cap = world.give(warrior, "warrior_base_cap 1 rare");

    for (int i = 0; i < 2; i++) {
      Sockets.add(warrior, cap.id());
      world.pass(0.1);
    }

    assertThat(TestWorld.item(warrior, cap.template()).gems()).containsExactly("", "");
    assertThat(warrior.wallet().andermant()).isEqualTo(100 - 10);
  }

  @Test
  void anItemThatIsGoneBeforeTheStoreAnswersCostsNothing() {
    OwnedItem cap = world.give(warrior, "warrior_base_cap 1 rare");

    Sockets.add(warrior, cap.id());
    warrior.changeInventory(inventory -> inventory.destroy(cap.id()));
    world.pass(0.1);

    assertThat(warrior.wallet().andermant()).isEqualTo(100);
  }

  @Test
  void anUnidentifiedItemCannotBeWorn() {
    OwnedItem amulet = world.give(warrior, "all_base_amulet 1 rare").withUnidentified(true);
    warrior.changeInventory(inventory -> inventory.update(amulet));

    assertThat(warrior.changeInventory(inventory -> inventory.equip(amulet.id(), 0))).isFalse();
    Sockets.identify(warrior, amulet.id());
    assertThat(warrior.changeInventory(inventory -> inventory.equip(amulet.id(), 0))).isTrue();
  }
}
