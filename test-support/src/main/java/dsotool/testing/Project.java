package dsotool.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Places in the checkout under test. */
public final class Project {
  private Project() {}

  /** The folder that holds the launcher. */
  public static Path root() {
    return Path.of(System.getProperty("dsotool.root", "..")).toAbsolutePath().normalize();
  }

  /** Skips the calling test and names what is missing; in CI nothing may be missing. */
  public static void require(boolean present, String what) {
    if (present) {
      return;
    }
    if ("true".equals(System.getenv("CI"))) {
      throw new AssertionError("CI needs " + what);
    }
    System.err.println("SKIPPED a test that needs " + what);
    Assumptions.abort("needs " + what);
  }
}
