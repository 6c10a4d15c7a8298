package dsotool.db.grammar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One entry of an effect list: {@code effectId,KEY:value,...}. Times are in seconds.
 *
 * @param chance {@code C}; at 0 only gear or a talent can enable the entry
 * @param duration {@code D}
 * @param pvpDuration {@code DP}
 * @param tickInterval {@code TR}
 * @param delay {@code DE}
 * @param operands {@code $0} to {@code $4}, always five
 * @param startsOn {@code ON}
 * @param endsOn {@code OFF}
 * @param offset {@code OX}, {@code OY} and {@code OZ}
 * @param otherKeys keys whose meaning is unknown, in lower case, with their values
 */
public record EffectEntry(
    String effectId,
    double chance,
    OptionalDouble duration,
    OptionalDouble pvpDuration,
    OptionalDouble tickInterval,
    double delay,
    List<Operand> operands,
    Optional<Trigger> startsOn,
    Optional<Trigger> endsOn,
    Offset offset,
    Optional<String> disabledInRuleSet,
    Map<String, String> otherKeys) {

  /** Where a ground effect lies; thought to be measured from the caster. */
  public record Offset(double x, double y, double z) {
    public static final Offset NONE = new Offset(0, 0, 0);
  }

  /** Reads one entry. Keys ignore case, and of a repeated key the last counts. */
  public static Optional<EffectEntry> parse(String text) {
    List<String> pieces = Tokens.split(text, ",");
    if (pieces.isEmpty() || pieces.get(0).contains(":")) {
      return Optional.empty();
    }
    Keys keys = new Keys(pieces.subList(1, pieces.size()));
    return Optional.of(
        new EffectEntry(
            pieces.get(0),
            keys.take("c").map(EffectEntry::chanceOf).orElse(1.0),
            keys.takeNumber("d"),
            keys.takeNumber("dp"),
            keys.takeNumber("tr"),
            keys.takeNumber("de").orElse(0),
            keys.takeOperands(),
            keys.take("on").map(Trigger::parse),
            keys.take("off").map(Trigger::parse),
            new Offset(
                keys.takeNumber("ox").orElse(0),
                keys.takeNumber("oy").orElse(0),
                keys.takeNumber("oz").orElse(0)),
            keys.take("disableonruleset"),
            keys.rest()));
  }

  /** Whether the cast itself can apply this entry, with no event, gear or talent behind it. */
  public boolean appliesOnCast() {
    return chance > 0 && startsOn.isEmpty();
  }

  /** {@code D}, or without it {@code DP}, as the live game does. */
  public OptionalDouble statedSeconds() {
    return duration.isPresent() ? duration : pvpDuration;
  }

  /** The five numbers of the effect's element on the wire. */
  public List<Double> parameters() {
    return operands.stream().map(operand -> operand.resolve(List.of())).toList();
  }

  /** A chance that names a variable is one that nothing has raised yet. */
  private static double chanceOf(String text) {
    return Tokens.number(text).orElse(0);
  }

  /** The {@code KEY:value} pieces that have not been taken yet. */
  private static final class Keys {
    private final Map<String, String> values = new LinkedHashMap<>();

    Keys(List<String> pieces) {
      for (String piece : pieces) {
        values.put(Tokens.before(piece, ':').toLowerCase(Locale.ROOT), Tokens.after(piece, ':'));
      }
    }

    Optional<String> take(String key) {
      return Optional.ofNullable(values.remove(key)).map(Tokens::bare).filter(v -> !v.isEmpty());
    }

    OptionalDouble takeNumber(String key) {
      return Tokens.number(take(key).orElse(""));
    }

    List<Operand> takeOperands() {
      List<Operand> operands = new ArrayList<>();
      for (String key : Operand.Parameter.NAMES) {
        operands.add(take(key).map(Operand::parse).orElse(Operand.ZERO));
      }
      return List.copyOf(operands);
    }

    Map<String, String> rest() {
      return values.isEmpty() ? Map.of() : Collections.unmodifiableMap(values);
    }
  }
}
