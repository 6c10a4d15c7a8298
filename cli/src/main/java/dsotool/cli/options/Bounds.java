package dsotool.cli.options;

import dsotool.cli.io.CommandFailure;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Checks a flag's number. */
public final class Bounds {
  private Bounds() {}

  /** Refuses NaN too. */
  public static <N extends Number> N check(String flag, N value, long least, long most) {
    if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
      throw CommandFailure.badInput(
          flag + " must be from " + least + " to " + most + ", not " + value + ".");
    }
    return value;
  }

  public static <N extends Number> @Nullable N ifGiven(
      String flag, @Nullable N value, long least, long most) {
    return value == null ? null : check(flag, value, least, most);
  }

  public static Duration seconds(String flag, double value, long most) {
    return Duration.ofMillis(Math.round(check(flag, value, 0, most) * 1000));
  }
}
