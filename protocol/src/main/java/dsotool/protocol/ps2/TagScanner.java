package dsotool.protocol.ps2;

import java.util.ArrayList;
import java.util.List;

/** Cuts a body into tags. It accepts any bytes. */
final class TagScanner {
  private final String body;
  private int at;

  private TagScanner(String body) {
    this.body = body;
  }

  static List<Tag> scan(String body) {
    TagScanner scanner = new TagScanner(body);
    List<Tag> tags = new ArrayList<>();
    while (scanner.skipSeparators()) {
      tags.add(scanner.tag());
    }
    return tags;
  }

  static boolean isKeyCharacter(int c) {
    return (c < 0x80 && Character.isLetterOrDigit(c)) || c == '_' || c == '-';
  }

  private boolean skipSeparators() {
    while (at < body.length() && body.charAt(at) <= ' ') {
      at++;
    }
    return at < body.length();
  }

  private Tag tag() {
    int equalsSign = equalsSignOfKeyAt(at);
    if (equalsSign < 0) {
      int start = at;
      at = endOfBareValue(start);
      return new Tag("", body.substring(start, at), start, at);
    }
    String key = body.substring(at, equalsSign);
    boolean quoted = body.startsWith("\"", equalsSign + 1);
    int start = equalsSign + (quoted ? 2 : 1);
    int end = quoted ? endOfQuotedValue(start) : endOfBareValue(start);
    at = quoted ? end + 1 : end;
    return new Tag(key, TagValues.unescape(body.substring(start, end)), start, end);
  }

  /** -1 unless {@code KEY=} stands here. */
  private int equalsSignOfKeyAt(int start) {
    int end = start;
    while (end < body.length() && isKeyCharacter(body.charAt(end))) {
      end++;
    }
    return end > start && body.startsWith("=", end) ? end : -1;
  }

  private int endOfQuotedValue(int start) {
    int end = start;
    while (end < body.length() && body.charAt(end) >= ' ' && body.charAt(end) != '"') {
      end++;
    }
    return end;
  }

  /** A space belongs to the value, as in a date, unless another key follows it. */
  private int endOfBareValue(int start) {
    int end = start;
    while (end < body.length()
        && body.charAt(end) >= ' '
        && !(body.charAt(end) == ' ' && equalsSignOfKeyAt(end + 1) >= 0)) {
      end++;
    }
    return end;
  }
}
