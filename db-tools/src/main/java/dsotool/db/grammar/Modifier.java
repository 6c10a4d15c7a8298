package dsotool.db.grammar;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * What an effect, an item, an enchantment or a set changes: a bare word, or {@code
 * Attribute:value[|max][,mode[&condition]][,target...]}.
 *
 * @param name the attribute as written
 * @param value zero for a bare word
 * @param max the value at the best roll, if the modifier states a range
 * @param condition what must hold for it to count, such as {@code rarityunique}
 * @param targets what the change is narrowed to, such as {@code Movement} or damage types
 * @param stats the numbers of the sheet that it changes
 */
public record Modifier(
    String name,
    Attribute attribute,
    Operand value,
    OptionalDouble max,
    Mode mode,
    Optional<String> condition,
    List<String> targets,
    List<Stat> stats,
    Optional<EffectRule> rule) {

  // The targets of ActorFeature.
  public static final String MOVEMENT = "Movement";
  public static final String SKILLS = "RegularSkills";
  public static final String DAMAGE = "Damage";

  /** Empty without an attribute, or with a range that is not two numbers. */
  public static Optional<Modifier> parse(String text) {
    String name = Tokens.bare(Tokens.before(text, ':'));
    List<String> written = Tokens.split(Tokens.after(text, ':'), ",");
    List<String> arguments = written.stream().map(Tokens::bare).toList();
    String range = arguments.isEmpty() ? "0" : arguments.get(0);
    Operand value = Operand.parse(Tokens.before(range, '|'));
    OptionalDouble max = Tokens.number(Tokens.after(range, '|'));
    if (name.isEmpty()
        || (range.contains("|") && (max.isEmpty() || !(value instanceof Operand.Constant)))) {
      return Optional.empty();
    }
    String second = arguments.size() > 1 ? arguments.get(1) : "";
    Mode mode = Mode.parse(second);
    List<String> targets = arguments.stream().skip(mode == Mode.NONE ? 1 : 2).toList();
    Attribute attribute = Attribute.parse(name);
    return Optional.of(
        new Modifier(
            name,
            attribute,
            value,
            max,
            mode,
            Optional.of(Tokens.after(second, '&')).filter(word -> !word.isEmpty()),
            targets,
            Stat.changedBy(attribute, targets),
            EffectRule.parse(attribute, written)));
  }

  /** The value at a roll. A single value ignores it. */
  public double valueAt(double roll) {
    double low = value.resolve(List.of());
    return low + roll * (max.orElse(low) - low);
  }

  /** Whether it joins the sum of fractions. A weapon's bonus and factor go by their names. */
  public boolean isRelative() {
    return switch (attribute) {
      case WEAPON_DAMAGE_FACTOR, WEAPON_SPEED_FACTOR -> true;
      case WEAPON_DAMAGE_BONUS, WEAPON_SPEED_BONUS, DAMAGE_REFLECTION -> false;
      default -> mode == Mode.RELATIVE;
    };
  }

  public boolean hasTarget(String word) {
    return targets.stream().anyMatch(word::equalsIgnoreCase);
  }

  /** The words that follow the colon, for an attribute that takes names and no number. */
  public List<String> names() {
    return value instanceof Operand.Name first
        ? Stream.concat(Stream.of(first.text()), targets.stream()).toList()
        : targets;
  }

  /** Whether this switches off a feature, such as {@link #MOVEMENT} or {@link #SKILLS}. */
  public boolean disables(String feature) {
    return attribute == Attribute.ACTOR_FEATURE
        && value instanceof Operand.Name word
        && word.text().equalsIgnoreCase("off")
        && hasTarget(feature);
  }

  public List<DamageType> damageTypes() {
    return DamageType.among(targets);
  }

  /** The column of {@code _Template_Progressions} by which it grows, if its source scales. */
  public Optional<String> growthColumn() {
    String stem =
        !attribute.stem().isEmpty() && stats.equals(List.of(Stat.ATTACK_SPEED))
            ? "AttacksPerSecond"
            : attribute.stem();
    return stem.isEmpty()
        ? Optional.empty()
        : Optional.of(stem + (mode == Mode.RELATIVE ? "FactorRelative" : "FactorAbsolute"));
  }

  /** The column by which its own qualifiers make it grow, whatever its source. */
  public Optional<String> statedGrowthColumn() {
    if (mode != Mode.ABSOLUTE) {
      return Optional.empty();
    }
    for (String target : targets) {
      String word = target.toLowerCase(Locale.ROOT);
      if (word.endsWith("factorabsolute") || word.endsWith("factorrelative")) {
        return Optional.of(target);
      }
    }
    return hasTarget("LevelModifier") ? growthColumn() : Optional.empty();
  }
}
