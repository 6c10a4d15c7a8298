package dsotool.emulator.pc.world.item;

import dsotool.db.GameData;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.rule.Rules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Makes new items. */
public final class ItemFactory {
  private ItemFactory() {}

  /** One copy, with enchantments that its template can carry. Its rarity is their number. */
  public static OwnedItem roll(
      GameData data, int id, Item template, int level, RandomGenerator random, Instant now) {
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
}
