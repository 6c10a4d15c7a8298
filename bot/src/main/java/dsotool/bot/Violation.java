package dsotool.bot;

import java.util.function.Supplier;

/** The server did something that would break the retail client. */
public final class Violation extends RuntimeException {
  public Violation(String message) {
    super(message);
  }

  public static void unless(boolean condition, Supplier<String> problem) {
    if (!condition) {
      throw new Violation(problem.get());
    }
  }
}
