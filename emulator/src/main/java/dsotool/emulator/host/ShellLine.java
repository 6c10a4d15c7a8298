package dsotool.emulator.host;

import java.io.File;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a command so that it can be pasted into this platform's shell. */
final class ShellLine {
  private static final Pattern PLAIN = Pattern.compile("[\\w@+=:,./-]+");

  private ShellLine() {}

  static String of(Stream<String> words) {
    return words.map(ShellLine::quote).collect(Collectors.joining(" "));
  }

  private static String quote(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    return File.separatorChar == '\\'
        ? '"' + word.replace("\"", "\"\"") + '"'
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
