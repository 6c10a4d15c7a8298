package dsotool.db.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The lexical rules that every grammar shares. */
public final class Tokens {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

  private Tokens() {}

  /** Splits at any of the separators, trims, and drops empty pieces. */
  public static List<String> split(String text, String separators) {
    if (text.isEmpty()) {
      return List.of();
    }
    List<String> pieces = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || separators.indexOf(text.charAt(end)) >= 0) {
        String piece = text.substring(start, end).strip();
        if (!piece.isEmpty()) {
          pieces.add(piece);
        }
        start = end + 1;
      }
    }
    return List.copyOf(pieces);
  }

  /** What precedes the first separator, or all of the text. */
  public static String before(String text, char separator) {
    int at = text.indexOf(separator);
    return (at < 0 ? text : text.substring(0, at)).strip();
  }

  /** What follows the first separator, or nothing. */
  public static String after(String text, char separator) {
    int at = text.indexOf(separator);
    return at < 0 ? "" : text.substring(at + 1).strip();
  }

  /** A finite decimal number. Java's own parser would also take {@code NaN} and {@code 1d}. */
  public static OptionalDouble number(String text) {
    if (text.isEmpty() || !DECIMAL.matcher(text).matches()) {
      return OptionalDouble.empty();
    }
    double value = Double.parseDouble(text);
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }

  /** Finds the constant that a word names, so that {@code DarkMagic} is {@code DARK_MAGIC}. */
  public static <E extends Enum<E>> Function<String, Optional<E>> vocabulary(
      E[] constants, String suffix) {
    Map<String, E> byWord = new HashMap<>();
    for (E constant : constants) {
      byWord.put(constant.name().replace("_", "") + suffix.toUpperCase(Locale.ROOT), constant);
    }
    return word -> Optional.ofNullable(byWord.get(word.toUpperCase(Locale.ROOT)));
  }

  public static <E extends Enum<E>> Function<String, Optional<E>> vocabulary(E[] constants) {
    return vocabulary(constants, "");
  }

  /** A modifier's argument without the annotation that may follow a {@code #} or {@code <}. */
  static String bare(String argument) {
    return before(before(argument, '#'), '<');
  }
}
