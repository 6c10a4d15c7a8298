package dsotool.emulator.console;

import dsotool.db.Nearest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of one line of the operator's console, taken one after another. */
public final class ConsoleArguments {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  /** The operator's own mistake, told in one line. */
  public static final class Mistake extends RuntimeException {
    public Mistake(String message) {
      super(message, null, false, false);
    }
  }

  private final String line;
  private final Deque<MatchResult> words;

  public ConsoleArguments(String line) {
    this.line = line;
    words = WORD.matcher(line).results().collect(Collectors.toCollection(ArrayDeque::new));
  }

  public int remaining() {
    return words.size();
  }

  /** {@code kind} says what is meant, for the error. */
  public String next(String kind) {
    if (words.isEmpty()) {
      throw new Mistake("The " + kind + " is missing.");
    }
    MatchResult word = words.remove();
    return word.group(word.group(1) != null ? 1 : 2);
  }

  /** The same where nothing may follow, so that half of a name is not taken for another's. */
  public String last(String kind) {
    String word = next(kind);
    if (!words.isEmpty()) {
      throw new Mistake("That is more than one " + kind + ". Put a name with spaces in quotes.");
    }
    return word;
  }

  /** What has not been taken yet, as it was typed. */
  public String rest() {
    return words.isEmpty() ? "" : line.substring(words.element().start()).strip();
  }

  public <T> T lookUp(
      String kind, Function<String, Optional<T>> find, Supplier<List<String>> names) {
    String name = next(kind);
    return find.apply(name)
        .orElseThrow(
            () ->
                new Mistake(
                    ("There is no "
                            + kind
                            + " "
                            + name
                            + ". "
                            + Nearest.suggest(name, names.get(), ""))
                        .strip()));
  }

  public double number(String kind, int least, int most) {
    String word = next(kind);
    double value = word.matches("-?\\d{1,9}(\\.\\d+)?") ? Double.parseDouble(word) : Double.NaN;
    if (!(value >= least && value <= most)) {
      throw new Mistake(
          "The " + kind + " must be from " + least + " to " + most + ", not " + word + ".");
    }
    return value;
  }

  /** A count that is 1 if it is left out. */
  public int count(int most) {
    return words.isEmpty() ? 1 : (int) number("count", 1, most);
  }
}
