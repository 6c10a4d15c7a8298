package dsotool.db.sheet;

import dsotool.db.grammar.Modifier;
import dsotool.db.template.Enchantment;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.Item;
import dsotool.db.template.ItemSet;
import dsotool.db.template.LevelRange;
import dsotool.db.template.StatusEffect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The tables that every sheet is worked out from.
 *
 * @param baseTiers for the enchantments of an item's template, as {@code tiers} is for rolled ones
 * @param variables their values before any modifier, by {@link Operand.Name#key}
 */
public record SheetRules(
    Progressions progressions,
    Tiers baseTiers,
    Tiers tiers,
    Map<String, Double> variables,
    Limits limits,
    List<ItemSet> sets,
    IndexedCatalog<StatusEffect> effects) {

  /** What an effect adds for as long as it runs. */
  public Source sourceOf(StatusEffect effect, List<Double> parameters, int stacks, int level) {
    return new Source(
        Source.Kind.EFFECT, effect.id(), terms(effect.onStart(), parameters, stacks, level));
  }

  /** The set bonuses that these items earn together. */
  public List<Source> setBonuses(Collection<Item> worn, int level) {
    Set<String> ids =
        worn.stream().map(item -> item.id().toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    List<Source> sources = new ArrayList<>();
    for (ItemSet set : sets) {
      for (ItemSet.Bonus bonus : set.bonusesFor(ids)) {
        sources.add(
            new Source(
                Source.Kind.SET,
                set.id() + " (" + bonus.parts() + ")",
                terms(bonus.modifiers(), List.of(), 1, level)));
      }
    }
    return sources;
  }

  /** What one of an enchantment's values is multiplied by on an item of this level. */
  public double growthOf(Enchantment enchantment, Modifier modifier, int itemLevel) {
    LevelRange levels = enchantment.itemLevels();
    int level = Math.max(levels.min(), Math.min(levels.max(), itemLevel));
    return growthOf(modifier, enchantment.growsWithLevel(), level, enchantment.referenceLevel());
  }

  /** The same for a value of an effect or a set, on a character of this level. */
  public double growthOf(Modifier modifier, int level) {
    return growthOf(modifier, false, level, 1);
  }

  double growthOf(Modifier modifier, boolean sourceScales, int level, int reference) {
    return modifier
        .statedGrowthColumn()
        .or(() -> sourceScales ? modifier.growthColumn() : Optional.empty())
        .map(column -> progressions.growth(level, reference, column))
        .orElse(1.0);
  }

  private List<Term> terms(
      List<Modifier> modifiers, List<Double> parameters, int stacks, int level) {
    List<Term> terms = new ArrayList<>(modifiers.size());
    for (Modifier modifier : modifiers) {
      terms.add(Term.of(modifier, parameters, stacks * growthOf(modifier, level)));
    }
    return terms;
  }
}
