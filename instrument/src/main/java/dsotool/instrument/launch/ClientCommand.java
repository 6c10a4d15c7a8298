package dsotool.instrument.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's program, if it is known, and its arguments in the form {@code -flag [value]}. */
public record ClientCommand(@Nullable String program, List<String> arguments) {
  public static final ClientCommand EMPTY = new ClientCommand(null, List.of());

  private static final Pattern FLAG = Pattern.compile("-\\p{Alpha}.*", Pattern.DOTALL);
  private static final Set<String> CREDENTIALS = Set.of("-sid", "-rootkey", "-accid", "-uid");

  /** Hiding a shorter value would blot out every number and reveal nothing less. */
  private static final int SHORTEST_SECRET = 4;

  static boolean isFlag(String word) {
    return FLAG.matcher(word).matches();
  }

  public ClientCommand withProgram(String path) {
    return new ClientCommand(path, arguments);
  }

  /** Appends these arguments. Every earlier use of a flag among them is removed. */
  public ClientCommand with(List<String> overriding) {
    Set<String> flags =
        overriding.stream()
            .filter(ClientCommand::isFlag)
            .map(ClientCommand::lower)
            .collect(Collectors.toSet());
    return new ClientCommand(
        program, Stream.concat(without(flags).arguments.stream(), overriding.stream()).toList());
  }

  /** Removes these lower-case flags, with their values. */
  ClientCommand without(Set<String> flags) {
    List<String> kept = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (!flags.contains(lower(arguments.get(i))) && !isValueOf(flags, i)) {
        kept.add(arguments.get(i));
      }
    }
    return new ClientCommand(program, List.copyOf(kept));
  }

  public Optional<String> valueOf(String flag) {
    return valuesOf(Set.of(flag)).findFirst();
  }

  /** The client prints its own command line, and its output must not pass that on. */
  public String hideCredentials(String text) {
    return valuesOf(CREDENTIALS)
        .filter(value -> value.length() >= SHORTEST_SECRET)
        .reduce(text, (hidden, value) -> hidden.replace(value, "***"));
  }

  /** The program, if any, and then the arguments. */
  public List<String> words() {
    return Stream.concat(Stream.ofNullable(program), arguments.stream()).toList();
  }

  /** The arguments hold credentials. */
  @Override
  public String toString() {
    return program + " with " + arguments.size() + " arguments";
  }

  private Stream<String> valuesOf(Set<String> flags) {
    return IntStream.range(0, arguments.size())
        .filter(i -> isValueOf(flags, i))
        .mapToObj(arguments::get);
  }

  private boolean isValueOf(Set<String> flags, int index) {
    return index > 0
        && flags.contains(lower(arguments.get(index - 1)))
        && !isFlag(arguments.get(index));
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
