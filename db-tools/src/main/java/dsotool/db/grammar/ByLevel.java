package dsotool.db.grammar;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** A number, or {@code level:number} pairs of which the last that a level reaches holds. */
public record ByLevel(List<Step> steps) {
  public record Step(int level, int number) {
    public static Optional<Step> parse(String text) {
      boolean paired = text.contains(":");
      OptionalDouble level = Tokens.number(paired ? Tokens.before(text, ':') : "0");
      OptionalDouble number = Tokens.number(paired ? Tokens.after(text, ':') : text);
      return level.isEmpty() || number.isEmpty()
          ? Optional.empty()
          : Optional.of(new Step((int) level.getAsDouble(), (int) number.getAsDouble()));
    }
  }

  /** 0 below the first level. */
  public int at(int level) {
    return steps.stream()
        .filter(step -> step.level <= level)
        .mapToInt(Step::number)
        .reduce(0, (earlier, later) -> later);
  }
}
