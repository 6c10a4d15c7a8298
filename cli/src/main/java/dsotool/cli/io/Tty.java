package dsotool.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Says whether a person is watching, so that a line may be redrawn in place. */
public final class Tty {
  private Tty() {}

  /** Java 17 knows only about stdin and stdout; Linux can tell about stderr itself. */
  @SuppressWarnings("SystemConsoleNull") // Its replacement needs Java 22.
  public static boolean isStandardError() {
    try {
      return Files.readSymbolicLink(Path.of("/proc/self/fd/2"))
          .toString()
          .matches("/dev/(pts|tty).*");
    } catch (IOException notLinux) {
      return System.console() != null;
    }
  }

  static boolean hasControllingTerminal() {
    try {
      Files.newInputStream(Path.of("/dev/tty")).close();
      return true;
    } catch (IOException none) {
      return false;
    }
  }
}
