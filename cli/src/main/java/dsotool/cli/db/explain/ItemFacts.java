package dsotool.cli.db.explain;

import dsotool.db.GameData;
import dsotool.db.grammar.EnchantmentModifier;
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

  public static Facts of(Item item, GameData game, double roll, int level) {
    return new Facts()
        .add("category", item.category())
        .add("slots", item.slots())
        .add("classes", item.classes())
        .add("rarity", item.rarity())
        .add("requiredLevel", item.requiredLevel())
        .add("minDropLevel", item.dropLevels().min())
        .add("maxDropLevel", item.dropLevels().max())
        .add("skins", item.skins())
        .add("level", level)
        .add("roll", roll)
        .addTable("whenUsed", item.use().stream().map(ItemFacts::use).toList())
        .addTable("baseEnchantments", modifiers(item.baseEnchantments(), roll, level))
        .addTable("rollableEnchantments", modifiers(game.rollableOn(item, level), roll, level));
  }

  public static Facts of(Enchantment enchantment, double roll, int level) {
    LevelRange levels = enchantment.itemLevels();
    return new Facts()
        .add("base", enchantment.base())
        .add("categories", enchantment.categories())
        .add("slots", isEvery(enchantment.slots()) ? List.of("any") : enchantment.slots())
        .add("classes", enchantment.classes())
        .add("minItemLevel", levels.min())
        .add("maxItemLevel", levels.max() == LevelRange.UNLIMITED ? null : levels.max())
        .add("level", level)
        .add("roll", roll)
        .addTable("modifiers", modifiers(List.of(enchantment), roll, level));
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

  private static List<Facts> modifiers(List<Enchantment> enchantments, double roll, int level) {
    List<Facts> rows = new ArrayList<>();
    for (Enchantment enchantment : enchantments) {
      for (EnchantmentModifier modifier : enchantment.modifiers()) {
        rows.add(
            new Facts()
                .add("enchantment", enchantment.id())
                .add("attribute", modifier.attribute())
                .add("mode", modifier.mode())
                .add("min", modifier.value())
                .add("max", modifier.max())
                .add("atRoll", modifier.valueAt(roll))
                .add("atLevel", enchantment.valueOf(modifier, roll, level))
                .add("condition", modifier.condition())
                .add("qualifiers", modifier.qualifiers()));
      }
    }
    return rows;
  }
}
