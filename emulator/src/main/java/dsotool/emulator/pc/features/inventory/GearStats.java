package dsotool.emulator.pc.features.inventory;

import dsotool.db.GameData;
import dsotool.db.grammar.EnchantmentModifier;
import dsotool.db.template.Enchantment;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stats;
import java.util.List;
import java.util.function.Consumer;

/** What the items that a player wears add to its numbers. */
record GearStats(GameData data, List<Inventory.Worn> gear) implements Consumer<Stats> {
  private static final Key<GearStats> KEY = new Key<>("gear");

  static void update(Player player) {
    player.setStatSource(KEY, new GearStats(player.map().data(), player.inventory().worn()));
  }

  @Override
  public void accept(Stats stats) {
    for (Inventory.Worn worn : gear) {
      int itemLevel = worn.item().level();
      worn.template()
          .baseEnchantments()
          .forEach(enchantment -> apply(stats, enchantment, Rules.BASE_ROLL, itemLevel));
      for (OwnedItem.Roll roll : worn.item().rolls()) {
        data.enchantments()
            .find(roll.enchantment())
            .ifPresent(enchantment -> apply(stats, enchantment, roll.roll(), itemLevel));
      }
    }
  }

  private static void apply(Stats stats, Enchantment enchantment, double roll, int itemLevel) {
    for (EnchantmentModifier modifier : enchantment.modifiers()) {
      if (modifier.condition().isEmpty()) {
        stats.modify(
            modifier.attribute(),
            modifier.mode(),
            modifier.qualifiers(),
            enchantment.valueOf(modifier, roll, itemLevel));
      }
    }
  }
}
