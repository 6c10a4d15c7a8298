package dsotool.db.template;

import dsotool.db.grammar.EnchantmentModifier;
import dsotool.db.grammar.Mode;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * A row of {@code _Template_Enchantment}: one statistic that an item can carry.
 *
 * @param slots every slot type when the row names none, and likewise {@code classes}
 * @param categories the item categories that take it; empty for all
 * @param base whether it comes with an item's template instead of being rolled
 * @param needsAffinity whether only items made for it carry it
 */
public record Enchantment(
    String id,
    List<EnchantmentModifier> modifiers,
    Set<SlotType> slots,
    Set<CharClass> classes,
    List<String> categories,
    LevelRange itemLevels,
    boolean growsWithLevel,
    boolean base,
    boolean needsAffinity)
    implements Template {

  /** What one of its modifiers is worth. A range of amounts is stated for each item level. */
  public double valueOf(EnchantmentModifier modifier, double roll, int itemLevel) {
    boolean perLevel =
        growsWithLevel && modifier.mode() == Mode.ABSOLUTE && modifier.max().isPresent();
    return modifier.valueAt(roll) * (perLevel ? itemLevel : 1);
  }

  /** Whether a dropped copy of the item may have rolled this. */
  public boolean canRollOn(Item item, int itemLevel) {
    return !base
        && !needsAffinity
        && itemLevels.contains(itemLevel)
        && !Collections.disjoint(slots, item.slots())
        && !Collections.disjoint(classes, item.classes())
        && (categories.isEmpty()
            || categories.stream().anyMatch(item.category()::equalsIgnoreCase));
  }
}
