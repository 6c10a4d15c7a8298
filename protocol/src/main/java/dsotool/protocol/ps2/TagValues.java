package dsotool.protocol.ps2;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The types of a field's value, read as the console reads them: leniently, and never failing. */
public final class TagValues {
  private static final HexFormat HEX = HexFormat.of();
  private static final Pattern DATE =
      Pattern.compile("(\\d{4})[.-](\\d\\d?)[.-](\\d\\d?) (\\d\\d?):(\\d\\d?):(\\d\\d?)");
  private static final Pattern HEX_SECONDS = Pattern.compile("\\$\\p{XDigit}{1,8}");
  private static final Pattern SECONDS = Pattern.compile("\\d{1,10}");

  private TagValues() {}

  /** A character that no byte stands for becomes a question mark. */
  static String escape(String text) {
    StringBuilder out = new StringBuilder(text.length() + 2);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i) > 0xFF ? '?' : text.charAt(i);
      if (c < ' ' || c > '~' || "=\":%".indexOf(c) >= 0 || (i == 0 && c == '\'')) {
        out.append('%').append(HEX.toHexDigits((byte) c));
      } else {
        out.append(c);
      }
    }
    return text.indexOf(' ') >= 0 ? "\"" + out + '"' : out.toString();
  }

  /** Decodes {@code %xx} and {@code %%}, once. */
  public static String unescape(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length());
    int at = 0;
    while (at < text.length()) {
      if (text.charAt(at) == '%' && isHexPair(text, at + 1)) {
        out.append((char) HexFormat.fromHexDigits(text, at + 1, at + 3));
        at += 3;
      } else {
        out.append(text.charAt(at));
        at += text.startsWith("%%", at) ? 2 : 1;
      }
    }
    return out.toString();
  }

  /** The digits up to the first other character, wrapped to 32 bits. */
  public static int number(String text) {
    boolean negative = text.startsWith("-");
    int value = 0;
    for (int at = negative || text.startsWith("+") ? 1 : 0; isDigit(text, at); at++) {
      value = value * 10 + text.charAt(at) - '0';
    }
    return negative ? -value : value;
  }

  /** A dotted quad. A plain integer is not one, and comes out as nonsense. */
  public static int address(String text) {
    int ip = 0;
    for (int at = 0; isDigit(text, at) || text.startsWith(".", at); at++) {
      ip = isDigit(text, at) ? (ip & ~0xFF) | ((ip & 0xFF) * 10 + text.charAt(at) - '0') : ip << 8;
    }
    return ip;
  }

  /** No bytes unless the text starts with {@code $}. */
  public static byte[] binary(String text) {
    if (!text.startsWith("$")) {
      return new byte[0];
    }
    int end = 1;
    while (isHexPair(text, end)) {
      end += 2;
    }
    return HEX.parseHex(text, 1, end);
  }

  /** Unix seconds from decimal, {@code $} hex or a date; zero if it is none of them. */
  public static long epoch(String text) {
    if (SECONDS.matcher(text).matches()) {
      return Long.parseLong(text);
    }
    if (HEX_SECONDS.matcher(text).matches()) {
      return Long.parseLong(text.substring(1), 16);
    }
    Matcher date = DATE.matcher(text);
    if (!date.matches()) {
      return 0;
    }
    int[] part = IntStream.rangeClosed(1, 6).map(group -> number(date.group(group))).toArray();
    try {
      return LocalDateTime.of(part[0], part[1], part[2], part[3], part[4], part[5])
          .toEpochSecond(ZoneOffset.UTC);
    } catch (DateTimeException noSuchDay) {
      return 0;
    }
  }

  static String date(long unixSeconds) {
    return DateTimeFormatter.ofPattern("u.M.d H:mm:ss", Locale.ROOT)
        .format(LocalDateTime.ofEpochSecond(unixSeconds, 0, ZoneOffset.UTC));
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private static boolean isHexPair(String text, int at) {
    return at + 1 < text.length()
        && HexFormat.isHexDigit(text.charAt(at))
        && HexFormat.isHexDigit(text.charAt(at + 1));
  }
}
