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

  /** A file that the last release wrote. */
  public static Path released(String name) {
    return root().resolve("test-support/released").resolve(name);
  }

  /** Skips the calling test and names what is missing; in CI nothing may be missing. */
  public static void require(boolean present, String what) {
    if (present) {
      return;
    }
    if ("true".equals(System.getenv("CI"))) {
      throw new AssertionError("CI needs " + what);
    }
    skip(what);
  }

  /** Skips the calling test even in CI, for what a fork cannot have. */
  static void skip(String what) {
    System.err.println("SKIPPED a test that needs " + what);
    Assumptions.abort("needs " + what);
  }
}
