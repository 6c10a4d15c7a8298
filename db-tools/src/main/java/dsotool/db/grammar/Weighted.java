package dsotool.db.grammar;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** {@code name[:number]}, the entry of several lists. The number is 1 when it is left out. */
public record Weighted<T>(T value, double weight) {
  public static <T> Optional<Weighted<T>> parse(String text, Function<String, Optional<T>> names) {
    String stated = Tokens.after(text, ':');
    OptionalDouble weight = stated.isEmpty() ? OptionalDouble.of(1) : Tokens.number(stated);
    return weight.isEmpty()
        ? Optional.empty()
        : names
            .apply(Tokens.before(text, ':'))
            .map(value -> new Weighted<>(value, weight.getAsDouble()));
  }
}
