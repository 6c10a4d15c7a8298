package dsotool.db.grammar;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * One entry of an effect list: {@code effectId,KEY:value,...}. Times are in seconds. A variable
 * counts as zero until the entry is {@link #resolved}.
 *
 * @param keys as written, by their names in lower case
 * @param chance {@code C}; at 0 only gear or a talent can enable the entry
 * @param duration {@code D}
 * @param pvpDuration {@code DP}
 * @param tickInterval {@code TR}
 * @param delay {@code DE}
 * @param operands {@code $0} to {@code $4}, always five
 * @param startsOn {@code ON}
 * @param endsOn {@code OFF}
 * @param offset {@code OX}, {@code OY} and {@code OZ}
 */
public record EffectEntry(
    String effectId,
    Map<String, String> keys,
    double chance,
    OptionalDouble duration,
    OptionalDouble pvpDuration,
    OptionalDouble tickInterval,
    double delay,
    List<Operand> operands,
    Optional<Trigger> startsOn,
    Optional<Trigger> endsOn,
    Offset offset) {

  private static final Set<String> NUMBERS =
      Set.of("c", "d", "dp", "tr", "de", "ox", "oy", "oz", "$0", "$1", "$2", "$3", "$4");
  private static final Set<String> WORDS = Set.of("on", "off", "disableonruleset");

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
    Map<String, String> keys = new LinkedHashMap<>();
    for (String piece : pieces.subList(1, pieces.size())) {
      keys.put(
          Tokens.before(piece, ':').toLowerCase(Locale.ROOT),
          Tokens.before(Tokens.after(piece, ':'), '#'));
    }
    return Optional.of(of(Tokens.bare(pieces.get(0)), keys));
  }

  private static EffectEntry of(String effectId, Map<String, String> keys) {
    Function<String, OptionalDouble> number = key -> Tokens.number(word(keys, key).orElse(""));
    return new EffectEntry(
        effectId,
        Collections.unmodifiableMap(keys),
        word(keys, "c").isEmpty() ? 1 : number.apply("c").orElse(0),
        number.apply("d"),
        number.apply("dp"),
        number.apply("tr"),
        number.apply("de").orElse(0),
        Operand.Parameter.NAMES.stream()
            .map(key -> word(keys, key).map(Operand::parse).orElse(Operand.Constant.ZERO))
            .toList(),
        word(keys, "on").map(Trigger::parse),
        word(keys, "off").map(Trigger::parse),
        new Offset(
            number.apply("ox").orElse(0),
            number.apply("oy").orElse(0),
            number.apply("oz").orElse(0)));
  }

  /** With numbers in place of variables, and of the parameters of the effect that grants it. */
  public EffectEntry resolved(List<Double> parameters, ToDoubleFunction<String> variables) {
    Map<String, String> resolved = new LinkedHashMap<>(keys);
    keys.forEach(
        (key, text) -> {
          String value = Tokens.bare(text);
          if (NUMBERS.contains(key) && !value.isEmpty() && Tokens.number(value).isEmpty()) {
            resolved.put(
                key,
                Operand.parse(value).resolve(parameters, variables)
                    + text.substring(value.length()));
          }
        });
    return resolved.equals(keys) ? this : of(effectId, resolved);
  }

  /**
   * Takes over the keys of a {@code mod} rule. A value that ends in {@code <relative} or {@code
   * <absolute} changes the one that is there, once for each of the rule's stacks.
   *
   * @param ownSeconds the duration of the effect's row, and likewise {@code ownTickSeconds}
   */
  public EffectEntry editedBy(
      EffectEntry edit, double stacks, double ownSeconds, double ownTickSeconds) {
    Map<String, String> edited = new LinkedHashMap<>(keys);
    edit.keys.forEach(
        (key, text) -> {
          Mode mode = Mode.parse(Tokens.after(text, '<'));
          double change = Tokens.number(Tokens.bare(text)).orElse(0) * stacks;
          double old =
              switch (key) {
                case "c" -> chance;
                case "d" -> statedSeconds().orElse(ownSeconds);
                case "tr" -> tickInterval.orElse(ownTickSeconds);
                default -> Tokens.number(word(keys, key).orElse("")).orElse(0);
              };
          edited.put(
              key,
              switch (mode) {
                case NONE -> text;
                case ABSOLUTE -> String.valueOf(old + change);
                case RELATIVE -> String.valueOf(old * (1 + change));
              });
        });
    return of(effectId, edited);
  }

  /** {@code D}, or without it {@code DP}, as the live game does. */
  public OptionalDouble statedSeconds() {
    return duration.isPresent() ? duration : pvpDuration;
  }

  /** The five numbers of the effect's element on the wire. */
  public List<Double> parameters() {
    return operands.stream().map(operand -> operand.resolve(List.of())).toList();
  }

  /** The effect or group that a {@link Trigger#MAX_STACK_SIZE} waits for, in any brackets. */
  public String stackedName() {
    return keys.getOrDefault("on", "")
        .replaceAll("(?i)^" + Trigger.MAX_STACK_PREFIX + "|[<>]", "")
        .strip();
  }

  public Optional<String> disabledInRuleSet() {
    return word(keys, "disableonruleset");
  }

  /** The keys whose meaning is unknown. */
  public Map<String, String> otherKeys() {
    Map<String, String> others = new LinkedHashMap<>(keys);
    others.keySet().removeIf(key -> NUMBERS.contains(key) || WORDS.contains(key));
    return others;
  }

  private static Optional<String> word(Map<String, String> keys, String key) {
    return Optional.ofNullable(keys.get(key)).map(Tokens::bare).filter(text -> !text.isEmpty());
  }
}
