package dsotool.emulator.pc.world.item;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dsotool.db.GameData;
import dsotool.db.map.Difficulty;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemFactoryTest {
  private static final GameData DATA = PcTestServer.SAMPLE;

  private final ItemFactory factory = new TestWorld().enter(CharClass.WARRIOR).itemFactory();

  @ParameterizedTest
  @CsvSource({"0, 30, 45, 20, 5, 0", "1, 0, 40, 40, 20, 0", "7, 0, 65, 22.75, 7.96, 4.29"})
  void raritiesComeByTheDifficultyOrElseByOurRule(
      int difficulty, double common, double uncommon, double magic, double rare, double epic) {
    double[] percent = new double[5];

    for (int i = 0; i < 5000; i++) {
      OwnedItem item =
          factory.found(item("warrior_base_cap"), 5, DATA.maps().difficulty(difficulty));
      assertThat(item.rolls()).hasSize(item.rarity().number());
      percent[item.rarity().number()] += 0.02;
    }

    assertThat(percent)
        .containsExactly(new double[] {common, uncommon, magic, rare, epic}, within(2.0));
  }

  @Test
  void anEnchantmentNeedsItsAffinityItsRarityAndAWeight() {
    assertThat(enchantments("warrior_base_weapon", Rarity.EPIC))
        .containsOnly("of_thorns", "of_sap", "of_dew", "of_the_elder", "of_the_wasp");
    assertThat(enchantments("warrior_base_weapon", Rarity.UNCOMMON)).doesNotContain("of_the_wasp");
    assertThat(enchantments("warrior_base_shield", Rarity.EPIC)).contains("of_the_shell");
    assertThat(enchantments("warrior_base_cap", Rarity.EPIC))
        .doesNotContain("of_the_shell", "of_the_wasp");
  }

  @Test
  void anItemAboveEpicHasItsOwnEnchantmentsOrFourDraws() {
    assertThat(factory.stacks(item("unique_thistle_maul"), 1, 5).get(0).rolls())
        .map(OwnedItem.Roll::enchantment)
        .containsExactly("of_the_tick", "of_the_wasp");
    assertThat(enchantments("mythic_dew_ring", Rarity.MYTHIC))
        .hasSize(800)
        .filteredOn("of_sap"::equals)
        .hasSizeBetween(560, 640);
  }

  @ParameterizedTest
  @CsvSource({
    "warrior_base_cap, 4, 4, 0, look_cap_01",
    "warrior_base_cap, 5, 5, 1, look_cap_01",
    "all_base_amulet, 2, 6, 0, ''",
    "all_base_amulet, 140, 100, 0, ''",
    "mythic_dew_ring, 50, 8, 1, ''"
  })
  void aDropHasItsCreaturesLevelWithinItsOwnLimits(
      String id, int creature, int level, int sockets, String look) {
    OwnedItem found = factory.found(item(id), creature, Difficulty.UNLISTED);

    assertThat(found)
        .extracting(OwnedItem::level, each -> each.gems().size(), OwnedItem::appearance)
        .containsExactly(level, sockets, look);
    assertThat(found.unidentified()).isEqualTo(id.equals("all_base_amulet"));
  }

  private List<String> enchantments(String id, Rarity rarity) {
    return factory.stacks(item(id), 200, 10, rarity, 0).stream()
        .flatMap(item -> item.rolls().stream())
        .map(OwnedItem.Roll::enchantment)
        .toList();
  }

  private static Item item(String id) {
    return DATA.items().find(id).orElseThrow();
  }
}
