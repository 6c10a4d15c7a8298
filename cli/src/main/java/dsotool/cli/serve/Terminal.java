package dsotool.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.Output;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The operator's console on standard input. */
final class Terminal {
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
  static void listen(Function<String, List<String>> console, Output output) {
    Thread reader =
        new Thread(
            () ->
                new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(line -> console.apply(line).forEach(output::line)),
            "console");
    reader.setDaemon(true);
    reader.start();
  }
}
