package dsotool.emulator.pc.world.content;

import dsotool.db.template.Item;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.List;

/**
 * What a kind of creature drops.
 *
 * @param items empty for gear of the killer's class and level
 */
public record LootTable(
    double itemChance, List<Item> items, double goldChance, double andermantChance) {
  public static final LootTable USUAL =
      new LootTable(Rules.ITEM_CHANCE, List.of(), Rules.GOLD_CHANCE, Rules.ANDERMANT_CHANCE);
  public static final LootTable CHEST = new LootTable(1, List.of(), 1, Rules.ANDERMANT_CHANCE);

  /** By the chances in the creature's own row, where it has them. */
  static LootTable of(Monster monster) {
    return new LootTable(
        Math.min(1, monster.loot().itemChance().orElse(USUAL.itemChance)),
        List.of(),
        USUAL.goldChance,
        monster.loot().andermantChance().orElse(USUAL.andermantChance));
  }
}
