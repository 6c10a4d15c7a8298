package dsotool.emulator.pc.world.item;

import dsotool.db.GameData;
import dsotool.db.grammar.Weighted;
import dsotool.db.map.Difficulty;
import dsotool.db.template.CharClass;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import dsotool.emulator.pc.world.rule.Rules;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;

/** Makes new items for a character of one class. */
public record ItemFactory(
    GameData data,
    CharClass charClass,
    IntSupplier ids,
    RandomGenerator random,
    InstantSource calendar) {

  /** The wire counts sockets in a byte. */
  public static final int MAX_SOCKETS = 0xFF;

  private static final int DRAWS_ABOVE_EPIC = 4;

  /** So many of an item at its own rarity, in as few stacks as will hold them. */
  public List<OwnedItem> stacks(Item template, int amount, int level) {
    return stacks(template, amount, level, template.defaultRarity(), 0);
  }

  public List<OwnedItem> stacks(Item template, int amount, int level, Rarity rarity, int tier) {
    List<OwnedItem> stacks = new ArrayList<>();
    int limit = GearSlots.stackLimit(template);
    for (int left = amount; left > 0; left -= limit) {
      OwnedItem one = one(template, level, rarity, tier);
      stacks.add(one.with(one.id(), Math.min(left, limit)));
    }
    return stacks;
  }

  /** One copy as a creature of this level drops it. */
  public OwnedItem found(Item template, int creatureLevel, Difficulty difficulty) {
    OwnedItem item =
        one(template, template.levelWhenFoundAt(creatureLevel), rarityOf(template, difficulty), 0);
    return item.withUnidentified(template.finding().needsIdentifying() && !item.rolls().isEmpty());
  }

  /** Common gear draws its rarity. Anything else has its template's. */
  public Rarity rarityOf(Item template, Difficulty difficulty) {
    if (!template.isGear() || template.defaultRarity() != Rarity.COMMON) {
      return template.defaultRarity();
    }
    if (difficulty.uncommon().isEmpty()) {
      int number = Rarity.UNCOMMON.number();
      while (number < Rarity.EPIC.number() && random.nextDouble() < Rules.FURTHER_RARITY_CHANCE) {
        number++;
      }
      return Rarity.ofNumber(number);
    }
    double percent = random.nextDouble(100);
    for (int number = Rarity.EPIC.number(); number > Rarity.UNCOMMON.number(); number--) {
      percent -= difficulty.rarities().get(number - Rarity.MAGIC.number());
      if (percent < 0) {
        return Rarity.ofNumber(number);
      }
    }
    return percent < difficulty.uncommon().getAsDouble() ? Rarity.UNCOMMON : Rarity.COMMON;
  }

  private OwnedItem one(Item template, int level, Rarity rarity, int tier) {
    List<Enchantment> enchantments =
        template.isGear() ? enchantments(template, level, rarity) : List.of();
    int sockets = Math.max(0, Math.min(MAX_SOCKETS, template.finding().minSockets().at(level)));
    return new OwnedItem(
        ids.getAsInt(),
        template.id(),
        1,
        level,
        rarity,
        tier,
        random.nextInt(1 << 16),
        enchantments.stream()
            .map(each -> new OwnedItem.Roll(each.id(), random.nextFloat()))
            .toList(),
        Collections.nCopies(sockets, OwnedItem.EMPTY_SOCKET),
        appearance(template, level, rarity),
        false,
        calendar.instant());
  }

  private List<Enchantment> enchantments(Item template, int level, Rarity rarity) {
    if (rarity.isAboveEpic()) {
      List<Enchantment> fixed = template.powers().fixedEnchantments();
      return fixed.isEmpty()
          ? draw(template.powers().drawnEnchantments(), DRAWS_ABOVE_EPIC)
          : fixed;
    }
    return draw(
        data.rollableOn(template, level).stream()
            .filter(
                each ->
                    each.chances().classes().contains(charClass)
                        && each.chances().rarities().contains(rarity.number()))
            .map(each -> new Weighted<>(each, each.chances().weight()))
            .toList(),
        rarity.number());
  }

  /** By weight, and the same one may come again. */
  private <T> List<T> draw(List<Weighted<T>> choices, int count) {
    double total = choices.stream().mapToDouble(Weighted::weight).sum();
    List<T> drawn = new ArrayList<>();
    while (total > 0 && drawn.size() < count) {
      double left = random.nextDouble() * total;
      int index = 0;
      while (index < choices.size() - 1 && left >= choices.get(index).weight()) {
        left -= choices.get(index++).weight();
      }
      drawn.add(choices.get(index).value());
    }
    return drawn;
  }

  private String appearance(Item template, int level, Rarity rarity) {
    List<Item.Appearance> fitting =
        template.finding().appearances().stream()
            .filter(
                each ->
                    each.levels().contains(level)
                        && (each.rarities().isEmpty() || each.rarities().contains(rarity)))
            .toList();
    return fitting.isEmpty() ? "" : fitting.get(random.nextInt(fitting.size())).id();
  }
}
