package dsotool.cli.ids;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the views spell values. */
final class Cells {
  private Cells() {}

  /** Upper-case hex with at least this many digits. {@code String.format} is slow to warm up. */
  static String hex(long value, int digits) {
    String text = Long.toHexString(value).toUpperCase(Locale.ROOT);
    return "0x" + "0".repeat(Math.max(0, digits - text.length())) + text;
  }

  static String yesOrNo(@Nullable Boolean flag) {
    return flag == null ? "?" : flag ? "yes" : "no";
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static String count(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
