package dsotool.db.grammar;

import java.util.List;
import java.util.Optional;

/**
 * What an effect changes: a bare word, or {@code Attribute:value[,mode][,target...]}.
 *
 * @param value zero for a bare word
 * @param targets what the change is narrowed to, such as {@code Movement} or a damage type
 */
public record EffectModifier(String attribute, Operand value, Mode mode, List<String> targets) {
  /** Damage, as a negative amount or a negative multiple of the causer's damage. */
  public static final String DAMAGE_TAKEN = "CurrHealthPointsDmg";

  /** Health gained or lost, as an amount or a fraction of the holder's maximum. */
  public static final String HEALTH = "CurrHealthPoints";

  /** Resource gained or lost, as an amount or a fraction of the holder's maximum. */
  public static final String RESOURCE = "CurrSkillResource";

  /** With the target {@link #MOVEMENT}, a haste or a slow. */
  public static final String SPEED = "Speed";

  /** With the value {@code off}, stops its targets; a stun stops both of those below. */
  public static final String FEATURE = "ActorFeature";

  public static final String MOVEMENT = "Movement";
  public static final String SKILLS = "RegularSkills";

  public static Optional<EffectModifier> parse(String text) {
    String attribute = Tokens.before(text, ':');
    if (attribute.isEmpty()) {
      return Optional.empty();
    }
    List<String> arguments =
        Tokens.split(Tokens.after(text, ':'), ",").stream().map(Tokens::bare).toList();
    if (arguments.isEmpty()) {
      return Optional.of(new EffectModifier(attribute, Operand.ZERO, Mode.NONE, List.of()));
    }
    Mode mode = arguments.size() > 1 ? Mode.parse(arguments.get(1)) : Mode.NONE;
    List<String> targets = arguments.subList(mode == Mode.NONE ? 1 : 2, arguments.size());
    return Optional.of(
        new EffectModifier(attribute, Operand.parse(arguments.get(0)), mode, List.copyOf(targets)));
  }

  public boolean changes(String name) {
    return attribute.equalsIgnoreCase(name);
  }

  public boolean hasTarget(String name) {
    return targets.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** Whether this switches off a feature, such as {@link #MOVEMENT} or {@link #SKILLS}. */
  public boolean disables(String feature) {
    return changes(FEATURE)
        && value instanceof Operand.Name name
        && name.text().equalsIgnoreCase("off")
        && hasTarget(feature);
  }

  public List<DamageType> damageTypes() {
    return DamageType.among(targets);
  }
}
