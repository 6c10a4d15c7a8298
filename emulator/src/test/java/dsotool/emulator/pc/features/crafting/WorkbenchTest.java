package dsotool.emulator.pc.features.crafting;

import static dsotool.emulator.testing.pc.TestWorld.count;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.Price;
import dsotool.db.template.Rarity;
import dsotool.emulator.pc.features.gems.Sockets;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Wallet;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbenchTest {
  private final TestWorld world = new TestWorld();
  private final Player warrior = world.fighter(10);

  @ParameterizedTest
  @CsvSource({"GOLD, 800, 100, 9", "ANDERMANT, 1000, 96, 9", "LEGACY, 1000, 100, 1"})
  void aRecipeIsPaidForInOneCurrency(
      Workbench.Payment payment, long gold, int andermant, long legacy) {
    List.of("pay 1000", "pay 9 legacy", "give gem_amber_chip 7")
        .forEach(line -> world.operate(warrior, line));

    craft("craft_amber_2", 2, List.of(), payment);

    assertThat(List.of(count(warrior, "gem_amber_chip"), count(warrior, "gem_amber")))
        .containsExactly(1, 2);
    assertThat(warrior.wallet())
        .extracting(Wallet::gold, Wallet::andermant, wallet -> wallet.balance(Price.LEGACY))
        .containsExactly(gold, andermant, legacy);
  }

  @ParameterizedTest
  @CsvSource({"3, GOLD", "0, GOLD", "-1, GOLD", "2147483647, GOLD", "1, ANDERMANT", "1, LEGACY"})
  void whatCannotBeCraftedCostsNothing(int times, Workbench.Payment payment) {
    List.of("pay 1000", "give moss_tuft 5").forEach(line -> world.operate(warrior, line));
    Parts before = warrior.parts();

    craft("craft_tea", times, List.of(), payment);

    assertThat(warrior.parts()).isEqualTo(before);
  }

  @Test
  void aRecipeMustBeLearnedOnce() {
    List.of("moss_tuft 2", "recipe_tonic 2").forEach(what -> world.give(warrior, what));
    craft("craft_tonic", 1, List.of(), Workbench.Payment.GOLD);
    assertThat(count(warrior, "potion_tonic")).isZero();

    world.use(warrior, "recipe_tonic");
    world.use(warrior, "recipe_tonic");
    craft("craft_tonic", 1, List.of(), Workbench.Payment.GOLD);

    assertThat(List.of(count(warrior, "potion_tonic"), count(warrior, "recipe_tonic")))
        .containsExactly(1, 1);
  }

  @Test
  void gearIsUsedUpOnlyIfItIsChosenAndItsGemComesBack() {
    world.operate(warrior, "pay 50");
    OwnedItem ring = world.give(warrior, "set_hedge_ring_old");
    world.give(warrior, "gem_amber");
    Sockets.insert(warrior, world.give(warrior, "gem_flint").id(), ring.id(), 0);

    craft("craft_ring", 1, List.of(), Workbench.Payment.GOLD);
    assertThat(count(warrior, "set_hedge_ring")).isZero();
    craft("craft_ring", 1, List.of(ring.id()), Workbench.Payment.GOLD);

    assertThat(TestWorld.item(warrior, "set_hedge_ring").rarity()).isEqualTo(Rarity.SET);
    assertThat(count(warrior, "gem_flint")).isOne();
  }

  @Test
  void meltingIsAllOrNothing() {
    int rare = world.give(warrior, "warrior_base_cap 1 rare").id();
    int common = world.give(warrior, "warrior_base_cap 1 common").id();
    int worn = world.wear(warrior, "warrior_base_vest 1 epic").id();

    List.of(common, worn, rare, 12345)
        .forEach(other -> Workbench.melt(warrior, List.of(rare, other)));
    assertThat(warrior.wallet().balance(Price.GLYPHS)).isZero();
    Workbench.melt(warrior, List.of(rare));

    assertThat(warrior.wallet().balance(Price.GLYPHS)).isEqualTo(5 * 10 * 3);
    assertThat(count(warrior, "warrior_base_cap")).isOne();
  }

  private void craft(String recipe, int times, List<Integer> chosen, Workbench.Payment payment) {
    Workbench.craft(
        warrior,
        world.map.data().workshop().recipes().find(recipe).orElseThrow(),
        times,
        chosen,
        payment);
    world.pass(0.1);
  }
}
