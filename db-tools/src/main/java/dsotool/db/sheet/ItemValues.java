package dsotool.db.sheet;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Stat;
import dsotool.db.template.Enchantment;
import dsotool.db.template.Item;
import dsotool.db.template.Rarity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What one copy of an item is worth, from its template, its seed, its enchantments and its gems.
 */
public final class ItemValues {
  private static final double MIDDLE = 0.5;
  private static final Modifier TEMPLATE_DAMAGE =
      Modifier.parse("ItemDamage:0,absolute").orElseThrow();

  /** What the wire says of a copy. */
  public record Copy(
      Item template,
      int level,
      Rarity rarity,
      int tier,
      int seed,
      List<Rolled> rolled,
      List<Item> gems) {}

  /** An enchantment and its luck, from 0 to 1. */
  public record Rolled(Enchantment enchantment, double roll) {}

  /** One value. {@code origin} is the Id of the template, the enchantment or the gem. */
  public record Line(String origin, OptionalDouble roll, Term term) {
    /** With any variable at 0. */
    public double value() {
      return term.valueWith(name -> 0);
    }
  }

  private final SheetRules rules;
  private final Copy copy;
  private final double classHealthFactor;
  private final List<Line> lines = new ArrayList<>();

  public ItemValues(SheetRules rules, Copy copy, double classHealthFactor) {
    this.rules = rules;
    this.copy = copy;
    this.classHealthFactor = classHealthFactor;
    Item.Powers powers = copy.template.powers();
    addOwn(copy.template);
    addBase(powers.baseEnchantments());
    copy.rolled.forEach(this::addRolled);
    if (copy.rolled.isEmpty()) {
      powers.fixedEnchantments().forEach(each -> addAsWritten(each.id(), each));
    }
    for (Item gem : copy.gems) {
      addOwn(gem);
      gem.powers().baseEnchantments().forEach(each -> addAsWritten(gem.id(), each));
      gem.powers().fixedEnchantments().forEach(each -> addAsWritten(gem.id(), each));
    }
  }

  public List<Line> lines() {
    return Collections.unmodifiableList(lines);
  }

  /** The attributes that start with {@code Item}, each totalled within this item. */
  public Map<Stat, Double> totals() {
    Sums sums = new Sums();
    Map<Stat, Double> totals = new EnumMap<>(Stat.class);
    for (Line line : lines) {
      if (line.term.modifier().attribute().isOfItem()) {
        sums.add(line.term, line.term.valueWith(name -> rules.variables().getOrDefault(name, 0.0)));
        line.term.stats().forEach(stat -> totals.put(stat, 0.0));
      }
    }
    totals.replaceAll((stat, unused) -> sums.on(0, stat));
    return totals;
  }

  /** What it adds to its wearer's sheet. A weapon's damage and speed have sums of their own. */
  public Source worn(boolean asWeapon) {
    List<Term> terms = new ArrayList<>();
    totals()
        .forEach((stat, total) -> terms.add(Term.amount(asWeapon ? ofWeapon(stat) : stat, total)));
    lines.stream()
        .map(Line::term)
        .filter(term -> !term.modifier().attribute().isOfItem())
        .forEach(terms::add);
    return new Source(Source.Kind.ITEM, copy.template.id(), terms);
  }

  private static Stat ofWeapon(Stat stat) {
    return switch (stat) {
      case MIN_DAMAGE -> Stat.MIN_WEAPON_DAMAGE;
      case MAX_DAMAGE -> Stat.MAX_WEAPON_DAMAGE;
      case ATTACK_SPEED -> Stat.WEAPON_SPEED;
      default -> stat;
    };
  }

  /** The client rolls these ranges from the seed in an unknown order, so we take the middle. */
  private void addOwn(Item item) {
    Item.Powers powers = item.powers();
    if (powers.maxDamage() > 0) {
      double growth =
          powers.scales() ? rules.progressions().at(copy.level, "DamageFactorAbsolute") : 1;
      addEnds(
          item.id(),
          Term.of(TEMPLATE_DAMAGE, List.of(), growth),
          powers.minDamage(),
          powers.maxDamage());
    }
    for (Modifier modifier : powers.modifiers()) {
      boolean scales = powers.scales() && modifier.attribute().isOfItem();
      Term term = termOf(modifier, rules.growthOf(modifier, scales, copy.level, 1));
      if (modifier.attribute() == Attribute.ITEM_DAMAGE
          && modifier.max().isPresent()
          && modifier.stats().size() == 2) {
        addEnds(item.id(), term, modifier.valueAt(0), modifier.valueAt(1));
      } else {
        add(item.id(), OptionalDouble.empty(), at(term, MIDDLE));
      }
    }
  }

  private void addEnds(String origin, Term term, double min, double max) {
    add(origin, OptionalDouble.empty(), term.withStats(List.of(Stat.MIN_DAMAGE)).withValue(min));
    add(origin, OptionalDouble.empty(), term.withStats(List.of(Stat.MAX_DAMAGE)).withValue(max));
  }

  /** Only ranges draw from the seed, in the order in which they are written. */
  private void addBase(List<Enchantment> enchantments) {
    Dsfmt generator = Dsfmt.forItem(copy.seed);
    for (Enchantment enchantment : enchantments) {
      for (Modifier modifier : enchantment.modifiers()) {
        Term term = termOf(enchantment, modifier, 1);
        if (modifier.max().isEmpty()) {
          add(enchantment.id(), OptionalDouble.empty(), term);
        } else {
          double roll = generator.nextRoll();
          double power =
              enchantment.usesTiers()
                  ? rules.baseTiers().powerAt(copy.tier, copy.rarity, roll).orElse(roll)
                  : roll;
          add(enchantment.id(), OptionalDouble.of(roll), at(term, power));
        }
      }
    }
  }

  private void addRolled(Rolled rolled) {
    Enchantment enchantment = rolled.enchantment;
    OptionalDouble power =
        enchantment.usesTiers()
            ? rules.tiers().powerAt(copy.tier, copy.rarity, rolled.roll)
            : OptionalDouble.empty();
    for (Modifier modifier : enchantment.modifiers()) {
      Term term = termOf(enchantment, modifier, power.orElse(1));
      add(
          enchantment.id(),
          OptionalDouble.of(rolled.roll),
          at(term, power.isPresent() ? 0 : rolled.roll));
    }
  }

  private void addAsWritten(String origin, Enchantment enchantment) {
    for (Modifier modifier : enchantment.modifiers()) {
      add(origin, OptionalDouble.empty(), at(termOf(enchantment, modifier, 1), MIDDLE));
    }
  }

  private Term termOf(Enchantment enchantment, Modifier modifier, double power) {
    return termOf(modifier, power * rules.growthOf(enchantment, modifier, copy.level));
  }

  private Term termOf(Modifier modifier, double factor) {
    boolean byClass =
        modifier.attribute() == Attribute.ITEM_HEALTH_POINTS
            && !modifier.isRelative()
            && modifier.hasTarget("UseClassHitpoints");
    return Term.of(modifier, List.of(), byClass ? factor * classHealthFactor : factor);
  }

  private static Term at(Term term, double roll) {
    return term.modifier().max().isPresent() ? term.withValue(term.modifier().valueAt(roll)) : term;
  }

  /** That a condition such as {@code rarityunique} names the item's own rarity is a guess. */
  private void add(String origin, OptionalDouble roll, Term term) {
    Optional<String> condition = term.modifier().condition();
    if (condition.isEmpty()
        || !term.needs().isEmpty()
        || condition.get().equalsIgnoreCase("rarity" + copy.rarity)) {
      lines.add(new Line(origin, roll, term));
    }
  }
}
