package dsotool.cli.db.explain;

import dsotool.db.GameData;
import dsotool.db.grammar.Mode;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Operand;
import dsotool.db.sheet.ItemValues;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.LevelRange;
import dsotool.db.template.SlotType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** An item or an enchantment, with its values at one roll and level. */
public final class ItemFacts {
  private ItemFacts() {}

  /** The last two tables are those of one copy, with no rolled enchantment and no gem. */
  public static Facts of(ItemValues.Copy copy, GameData game, double roll) {
    Item item = copy.template();
    int level = copy.level();
    double healthFactor =
        item.classes().size() == 1
            ? game.playerClass(item.classes().iterator().next())
                .map(own -> own.body().healthFactor())
                .orElse(1.0)
            : 1;
    ItemValues values = new ItemValues(game.sheetRules(), copy, healthFactor);
    return new Facts()
        .add("category", item.category())
        .add("slots", item.slots())
        .add("classes", item.classes())
        .add("rarity", item.rarity())
        .add("requiredLevel", item.requiredLevel())
        .add("minDropLevel", item.finding().levels().min())
        .add("maxDropLevel", item.finding().levels().max())
        .add("sockets", item.finding().minSockets().at(level))
        .add("mostSockets", item.finding().maxSockets().at(level))
        .add("skins", item.skins())
        .add("level", level)
        .add("roll", roll)
        .add("seed", Integer.toUnsignedLong(copy.seed()))
        .add("rarityOfCopy", copy.rarity())
        .add("tier", copy.tier())
        .addTable("whenUsed", item.use().stream().map(ItemFacts::use).toList())
        .addTable(
            "baseEnchantments", modifiers(item.powers().baseEnchantments(), game, roll, level))
        .addTable(
            "rollableEnchantments",
            modifiers(item.isGear() ? game.rollableOn(item, level) : List.of(), game, roll, level))
        .addTable("valuesAtThisSeed", values.lines().stream().map(ItemFacts::line).toList())
        .addTable(
            "totalsOfTheItem",
            values.totals().entrySet().stream()
                .map(
                    total ->
                        new Facts().add("number", total.getKey()).add("value", total.getValue()))
                .toList());
  }

  public static Facts of(Enchantment enchantment, GameData game, double roll, int level) {
    LevelRange levels = enchantment.itemLevels();
    return new Facts()
        .add("base", enchantment.base())
        .add("categories", enchantment.chances().categories())
        .add(
            "slots",
            isEvery(enchantment.chances().slots()) ? List.of("any") : enchantment.chances().slots())
        .add("classes", enchantment.chances().classes())
        .add("usesTiers", enchantment.usesTiers())
        .add("minItemLevel", levels.min())
        .add("maxItemLevel", levels.max() == LevelRange.UNLIMITED ? null : levels.max())
        .add("level", level)
        .add("roll", roll)
        .addTable("modifiers", modifiers(List.of(enchantment), game, roll, level));
  }

  private static boolean isEvery(Set<SlotType> slots) {
    return slots.size() == SlotType.values().length;
  }

  private static Facts use(Item.Use use) {
    return new Facts()
        .add("effect", use.effectId())
        .add("seconds", use.seconds())
        .add("parameters", use.parameters())
        .add("then", use.rideEffectId());
  }

  private static Facts line(ItemValues.Line line) {
    Modifier modifier = line.term().modifier();
    return new Facts()
        .add("from", line.origin())
        .add("attribute", modifier.name())
        .add("roll", line.roll())
        .add("value", line.term().value() instanceof Operand.Name name ? name.text() : line.value())
        .add("mode", modifier.mode() == Mode.NONE ? null : modifier.mode())
        .add("changes", line.term().stats().isEmpty() ? modifier.targets() : line.term().stats());
  }

  /** At a roll, before any tier. */
  private static List<Facts> modifiers(
      List<Enchantment> enchantments, GameData game, double roll, int level) {
    List<Facts> rows = new ArrayList<>();
    for (Enchantment enchantment : enchantments) {
      for (Modifier modifier : enchantment.modifiers()) {
        rows.add(
            new Facts()
                .add("enchantment", enchantment.id())
                .add("attribute", modifier.name())
                .add("mode", modifier.mode())
                .add("min", EffectFacts.operand(modifier.value()))
                .add("max", modifier.max())
                .add("atRoll", modifier.valueAt(roll))
                .add(
                    "atLevel",
                    modifier.valueAt(roll)
                        * game.sheetRules().growthOf(enchantment, modifier, level))
                .add("condition", modifier.condition())
                .add("qualifiers", modifier.targets()));
      }
    }
    return rows;
  }
}
