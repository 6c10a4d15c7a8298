package dsotool.bot.ps2.console;

import dsotool.bot.Violation;
import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagValues;
import java.util.Arrays;
import java.util.List;

/**
 * A frame as the game reads it, which is not how a server does. The search for a key ignores quotes
 * and takes a colon for an equals sign, and a space does not end a value.
 */
public record ReceivedFrame(String verb, String code, String body) {
  /** The game overwrites the last byte with a NUL, whatever it was. */
  public static ReceivedFrame of(Frame frame) {
    String body = frame.body().substring(0, Math.max(0, frame.body().length() - 1));
    int nul = body.indexOf('\0');
    return new ReceivedFrame(frame.verb(), frame.code(), nul < 0 ? body : body.substring(0, nul));
  }

  public boolean has(String key) {
    return valueStart(key) >= 0;
  }

  /** Cut to the game's buffer; empty if the key is absent. */
  public String text(String key, int maxLength) {
    String text = unquoted(raw(key));
    return text.substring(0, Math.min(text.length(), maxLength));
  }

  public int number(String key) {
    return TagValues.number(raw(key));
  }

  public int address(String key) {
    return TagValues.address(raw(key));
  }

  public int flags(String key, int ifAbsent) {
    return has(key) ? Flags.parse(raw(key)) : ifAbsent;
  }

  public byte[] binary(String key) {
    return TagValues.binary(raw(key));
  }

  public long epoch(String key) {
    return TagValues.epoch(raw(key));
  }

  public List<String> list(String key) {
    String items = raw(key);
    return items.isEmpty()
        ? List.of()
        : Arrays.stream(items.split(",", -1)).map(ReceivedFrame::unquoted).toList();
  }

  /** Fails unless it is a success with all of these fields. */
  public ReceivedFrame expect(String... keys) {
    Violation.unless(code.isEmpty(), () -> "the server refused " + verb + " with the code " + code);
    for (String key : keys) {
      Violation.unless(has(key), () -> verb + " lacks " + key + ", which the game reads");
    }
    return this;
  }

  /** Leaves the body out, since it may hold a key. */
  @Override
  public String toString() {
    return verb + code;
  }

  private String raw(String key) {
    int start = valueStart(key);
    if (start < 0) {
      return "";
    }
    int end = start;
    while (charAt(end) >= ' ') {
      end++;
    }
    return body.substring(start, end);
  }

  private int valueStart(String key) {
    for (int at = 0; at < body.length(); at++) {
      if (body.charAt(at) != '=' && body.charAt(at) != ':') {
        continue;
      }
      if (charAt(at - 1) <= ' ' && charAt(at + 1) < ' ') {
        return -1;
      }
      int keyStart = at - key.length();
      if (body.regionMatches(true, keyStart, key, 0, key.length()) && charAt(keyStart - 1) <= ' ') {
        return charAt(at + 1) == ' ' ? at + 2 : at + 1;
      }
    }
    return -1;
  }

  private char charAt(int at) {
    return at >= 0 && at < body.length() ? body.charAt(at) : '\0';
  }

  private static String unquoted(String raw) {
    if (!raw.startsWith("\"") && !raw.startsWith("'")) {
      return TagValues.unescape(raw);
    }
    int end = raw.indexOf(raw.charAt(0), 1);
    return TagValues.unescape(raw.substring(1, end < 0 ? raw.length() : end));
  }
}
