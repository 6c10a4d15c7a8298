package dsotool.db.template;

import dsotool.db.grammar.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * A row of {@code _Template_Enchantment}: one statistic that an item can carry.
 *
 * @param referenceLevel the level at which its values are as written
 * @param usesTiers whether a tier table decides its strength
 * @param base whether it comes with an item's template instead of being rolled
 * @param provides the affinities that it gives its item, in lower case
 */
public record Enchantment(
    String id,
    List<Modifier> modifiers,
    LevelRange itemLevels,
    boolean growsWithLevel,
    int referenceLevel,
    boolean usesTiers,
    boolean base,
    List<String> provides,
    Chances chances)
    implements Template {

  /**
   * The items on which it is rolled, and how often.
   *
   * @param slots every slot type when the row names none, and likewise {@code classes}
   * @param categories empty for all
   * @param affinities the item needs one of these, if there are any; in lower case
   */
  public record Chances(
      double weight,
      Set<SlotType> slots,
      Set<CharClass> classes,
      List<String> categories,
      LevelRange rarities,
      List<String> affinities) {}

  /** Whether a dropped copy of the item may have rolled this, at some rarity. */
  public boolean canRollOn(Item item, int itemLevel) {
    return !base
        && chances.weight > 0
        && itemLevels.contains(itemLevel)
        && !Collections.disjoint(chances.slots, item.slots())
        && !Collections.disjoint(chances.classes, item.classes())
        && (chances.categories.isEmpty() || chances.categories.stream().anyMatch(item::isA))
        && (chances.affinities.isEmpty()
            || chances.affinities.stream().anyMatch(item::hasAffinity));
  }
}
