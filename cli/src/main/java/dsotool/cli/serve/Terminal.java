package dsotool.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.ConsoleCharset;
import dsotool.cli.io.Output;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The operator's console on standard input. */
final class Terminal {
  private static final int MAX_LINE = 65_536;

  private Terminal() {}

  /** Whether someone can type here. A background job that read would be stopped by its shell. */
  @SuppressWarnings("SystemConsoleNull") // Where there is always a console, reading is harmless.
  static boolean isAttended() {
    if (System.console() == null) {
      return false;
    }
    try {
      String stat = Files.readString(Path.of("/proc/self/stat"));
      String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
      String ownGroup = fields[2];
      String foregroundGroup = fields[5];
      return ownGroup.equals(foregroundGroup);
    } catch (IOException notLinux) {
      return true;
    }
  }

  /** Answers each line until the input ends, which does not stop the server. */
  static void answerLines(Function<String, List<String>> console, Output output) {
    Charset typed = isAttended() ? ConsoleCharset.STDOUT : UTF_8;
    Reader in = new BufferedReader(new InputStreamReader(System.in, typed));
    StringBuilder line = new StringBuilder();
    try {
      for (int next = in.read(); next >= 0 || !line.isEmpty(); next = in.read()) {
        if (next < 0 || next == '\n') {
          (line.length() > MAX_LINE
                  ? List.of("A line has " + MAX_LINE + " characters at most.")
                  : console.apply(line.toString()))
              .forEach(output::line);
          line.setLength(0);
        } else if (line.length() <= MAX_LINE) {
          line.append((char) next);
        }
      }
    } catch (IOException e) {
      output.note("The console has closed: " + e.getMessage());
    }
  }
}
