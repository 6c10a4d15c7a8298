package dsotool.emulator.pc.world.content;

import dsotool.db.template.Item;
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
}
