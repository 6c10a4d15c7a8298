package dsotool.db.grammar;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What an enchantment changes: {@code Attribute:value[|max],mode[&condition][,qualifier...]}.
 *
 * @param max the value at the best roll, if the modifier states a range
 * @param condition what must hold for it to count, such as {@code rarityunique}
 * @param qualifiers what the change is narrowed to, such as {@code Movement} or damage types
 */
public record EnchantmentModifier(
    String attribute,
    double value,
    OptionalDouble max,
    Mode mode,
    Optional<String> condition,
    List<String> qualifiers) {

  public static Optional<EnchantmentModifier> parse(String text) {
    String attribute = Tokens.before(text, ':');
    List<String> arguments =
        Tokens.split(Tokens.after(text, ':'), ",").stream().map(Tokens::bare).toList();
    if (attribute.isEmpty() || arguments.size() < 2) {
      return Optional.empty();
    }
    String range = arguments.get(0);
    OptionalDouble value = Tokens.number(Tokens.before(range, '|'));
    OptionalDouble max = Tokens.number(Tokens.after(range, '|'));
    Mode mode = Mode.parse(arguments.get(1));
    if (value.isEmpty() || (range.contains("|") && max.isEmpty()) || mode == Mode.NONE) {
      return Optional.empty();
    }
    return Optional.of(
        new EnchantmentModifier(
            attribute,
            value.getAsDouble(),
            max,
            mode,
            Optional.of(Tokens.after(arguments.get(1), '&')).filter(word -> !word.isEmpty()),
            List.copyOf(arguments.subList(2, arguments.size()))));
  }

  /** The value at a roll from 0 to 1. What a roll does to a single value is unknown: it stands. */
  public double valueAt(double roll) {
    return value + Math.max(0, Math.min(1, roll)) * (max.orElse(value) - value);
  }

  public boolean changes(String name) {
    return attribute.equalsIgnoreCase(name);
  }

  public List<DamageType> damageTypes() {
    return DamageType.among(qualifiers);
  }
}
