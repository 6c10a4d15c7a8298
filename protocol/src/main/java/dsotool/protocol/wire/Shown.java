package dsotool.protocol.wire;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes values as JSON has them. Null stands for zero or empty. */
public final class Shown {
  private static final int MAX_QUOTED = 40;
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,20}|0[xX]\\p{XDigit}{1,16}");
  private static final Pattern HEX = Pattern.compile("\\p{XDigit}*+");

  private Shown() {}

  /** A number, or a text that holds one in decimal or after {@code 0x}. */
  public static BigInteger whole(@Nullable Object shown) {
    if (shown == null) {
      return BigInteger.ZERO;
    }
    String text = shown.toString().toLowerCase(Locale.ROOT);
    if (!WHOLE.matcher(text).matches()) {
      throw isNot(shown, "a whole number of up to 64 bits");
    }
    return text.startsWith("0x") ? new BigInteger(text.substring(2), 16) : new BigInteger(text);
  }

  public static String text(@Nullable Object shown) {
    if (shown != null && !(shown instanceof String)) {
      throw isNot(shown, "a text");
    }
    if (Field.MASK.equals(shown)) {
      throw new MalformedException("it is masked. Decode with --show-secrets");
    }
    return shown == null ? "" : (String) shown;
  }

  public static Bits bytes(@Nullable Object shown) {
    if (shown instanceof Bits bits) {
      return bits;
    }
    String hex = text(shown);
    if (hex.length() % 2 != 0 || !HEX.matcher(hex).matches()) {
      throw isNot(shown, "bytes in hex");
    }
    return Bits.ofHex(hex);
  }

  public static List<?> list(@Nullable Object shown) {
    if (shown != null && !(shown instanceof List)) {
      throw isNot(shown, "a list");
    }
    return shown == null ? List.of() : (List<?>) shown;
  }

  /** A copy that may be changed. */
  public static Map<String, @Nullable Object> record(@Nullable Object shown) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    if (shown instanceof Map<?, ?> map) {
      map.forEach((name, value) -> fields.put(String.valueOf(name), value));
    } else if (shown != null) {
      throw isNot(shown, "an object with named fields");
    }
    return fields;
  }

  static boolean truth(@Nullable Object shown) {
    return switch (String.valueOf(shown)) {
      case "true", "1" -> true;
      case "false", "0", "null" -> false;
      default -> throw isNot(shown, "true or false");
    };
  }

  /** The digits of a number, or the name of a value that JSON has no number for. */
  static String real(@Nullable Object shown) {
    if (shown == null || shown instanceof Number) {
      return shown == null ? "0" : shown.toString();
    }
    if (!shown.toString().matches("NaN|-?Infinity")) {
      throw isNot(shown, "a number");
    }
    return shown.toString();
  }

  static MalformedException isNot(@Nullable Object shown, String wanted) {
    if (Field.MASK.equals(shown)) {
      return new MalformedException("it is masked. Decode with --show-secrets");
    }
    String text = String.valueOf(shown);
    String cut = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return new MalformedException(
        (shown instanceof String ? '"' + cut + '"' : cut) + " is not " + wanted);
  }
}
