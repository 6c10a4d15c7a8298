package dsotool.emulator.pc.world.item;

import dsotool.db.GameData;
import dsotool.db.grammar.EnchantmentModifier;
import dsotool.db.template.CharClass;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stats;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Makes dropped items, and says what worn ones are worth. */
public final class ItemFactory {
  private record Audience(CharClass charClass, int level) {}

  private final GameData data;
  private final Map<Audience, List<Item>> gear = new HashMap<>();

  public ItemFactory(GameData data) {
    this.data = data;
  }

  /** The gear that may drop for a class at a level, and that it can wear at once. */
  public List<Item> gearFor(CharClass charClass, int level) {
    return gear.computeIfAbsent(
        new Audience(charClass, level),
        unused ->
            data.items().all().stream()
                .filter(
                    item ->
                        item.dropsFor(charClass, level)
                            && item.requiredLevel() <= level
                            && GearSlots.stackLimit(item) == 1)
                .toList());
  }

  /** One copy, with enchantments that its template can carry. Its rarity is their number. */
  public OwnedItem roll(int id, Item template, int level, RandomGenerator random, Instant now) {
    List<Enchantment> possible =
        new ArrayList<>(
            GearSlots.stackLimit(template) == 1 ? data.rollableOn(template, level) : List.of());
    List<OwnedItem.Roll> rolls = new ArrayList<>();
    while (!possible.isEmpty()
        && rolls.size() < Rules.MAX_ENCHANTMENTS
        && (rolls.isEmpty() || random.nextDouble() < Rules.FURTHER_ENCHANTMENT_CHANCE)) {
      rolls.add(
          new OwnedItem.Roll(
              possible.remove(random.nextInt(possible.size())).id(), random.nextFloat()));
    }
    return new OwnedItem(
        id,
        template.id(),
        1,
        level,
        rolls.size(),
        random.nextInt(1 << 16),
        List.copyOf(rolls),
        now);
  }

  /** A character's numbers at a level, in what it wears. */
  public Stats statsOf(PlayerClass playerClass, int level, Inventory inventory) {
    Stats stats = Stats.of(playerClass, level);
    for (Inventory.Worn worn : inventory.worn()) {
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
    return stats;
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
