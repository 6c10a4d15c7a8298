package dsotool.instrument.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Windows' quoting of a command line, where a backslash is special only before a quote. */
public final class WindowsWords {
  private WindowsWords() {}

  /** Empty if a quote is left open. */
  public static Optional<List<String>> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean begun = false;
    boolean quoted = false;
    int backslashes = 0;
    String ended = line + " ";
    int at = 0;
    while (at < ended.length()) {
      char next = ended.charAt(at++);
      if (next == '"') {
        word.setLength(word.length() - (backslashes + 1) / 2);
        if (backslashes % 2 == 1) {
          word.append('"');
        } else if (quoted && ended.charAt(at) == '"') {
          word.append(ended.charAt(at++));
        } else {
          quoted = !quoted;
        }
        begun = true;
      } else if (quoted || !(Character.isWhitespace(next) || Character.isSpaceChar(next))) {
        word.append(next);
        begun = true;
      } else if (begun) {
        words.add(word.toString());
        word.setLength(0);
        begun = false;
      }
      backslashes = next == '\\' ? backslashes + 1 : 0;
    }
    return quoted ? Optional.empty() : Optional.of(words);
  }

  public static String join(List<String> words) {
    return words.stream().map(WindowsWords::quoted).collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    if (word.matches("(?U)[^\\s\"]+")) {
      return word;
    }
    return '"'
        + word.replaceAll("(\\\\*+)\"", "$1$1\\\\\"").replaceFirst("(\\\\++)\\z", "$1$1")
        + '"';
  }
}
