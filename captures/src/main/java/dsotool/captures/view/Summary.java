package dsotool.captures.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.traffic.BitEdits;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.List;
import java.util.Set;

/**
 * A message's values on one line. Text is quoted and escaped, so the line is safe to print. Every
 * field that it is given has been through {@link DisplayOptions#show}.
 */
public final class Summary {
  private static final int WIDTH = 200;
  private static final int CONTEXT = 16;

  /** These repeat what the name of the message says. */
  private static final Set<String> FRAMING =
      Set.of("id", "message", "commandId", "command", "terminator", "magic", "verb", "length");

  private final StringBuilder text;
  private final int limit;
  private boolean needsSpace;
  private boolean full;

  private Summary(StringBuilder text) {
    this.text = text;
    limit = text.length() + WIDTH;
  }

  public static String of(Field shown) {
    StringBuilder text = new StringBuilder();
    append(text, shown);
    return text.toString();
  }

  static void append(StringBuilder out, Field shown) {
    Summary summary = new Summary(out);
    boolean inBody = false;
    for (Field child : shown.children()) {
      if (inBody) {
        // A command's own fields may have any name.
        if (!child.name().equals("terminator")) {
          summary.add(child, /* named= */ true);
        }
      } else if (child.name().equals("command")) {
        inBody = true;
      } else if (child.name().equals("tags")) {
        // They are all that a lobby frame says, so they get no brackets.
        summary.addChildren(child);
      } else if (!FRAMING.contains(child.name())
          && !(child.name().equals("code") && "".equals(child.value()))) {
        summary.add(child, /* named= */ true);
      }
    }
  }

  /** One field's value, cut short if it is long. */
  public static String valueOf(Field shown) {
    Summary summary = new Summary(new StringBuilder());
    summary.add(shown, /* named= */ false);
    return summary.text.toString();
  }

  /** The same, but a long value is shown from where something was found: a bit, or else a text. */
  public static String around(Field shown, int offset, String found) {
    if (shown.value() instanceof String value && value.length() > WIDTH) {
      int at = found.isEmpty() ? (offset - shown.offset()) / Byte.SIZE : value.indexOf(found);
      int start = Math.max(0, Math.min(at, value.length()) - CONTEXT);
      return (start > 0 ? "..." : "") + Printable.quote(cut(value.substring(start)));
    }
    if (!(shown.value() instanceof Bits bits) || bits.length() <= 2 * CONTEXT * Byte.SIZE) {
      return valueOf(shown);
    }
    int start = Math.max(0, offset - (shown.end() - bits.length()));
    Bits rest =
        BitEdits.slice(
            bits, start, Math.min(bits.length() - start, (found.length() + CONTEXT) * Byte.SIZE));
    String legible = new String(rest.toByteArray(), UTF_8).replaceAll("[\\p{C}\\x{FFFD}]", ".");
    return "("
        + bits.length()
        + " bits)"
        + (start > 0 ? "..." : "")
        + rest.toHex()
        + "..."
        + (found.isEmpty() ? "" : " " + Printable.quote(legible));
  }

  private void addChildren(Field parent) {
    List<Field> children = parent.children();
    for (int i = 0; i < children.size() && !full; i++) {
      add(children.get(i), parent.shape() != Shape.LIST);
    }
  }

  private void add(Field field, boolean named) {
    if (full) {
      return;
    }
    text.append(needsSpace ? " " : "");
    full = text.length() >= limit;
    if (full) {
      text.append("...");
      return;
    }
    if (named) {
      text.append(Printable.escape(field.name())).append('=');
    }
    if (field.shape() == Shape.LIST || field.shape() == Shape.RECORD) {
      needsSpace = false;
      text.append(field.shape() == Shape.LIST ? '[' : '{');
      addChildren(field);
      text.append(field.shape() == Shape.LIST ? ']' : '}');
    } else {
      addValue(field);
    }
    needsSpace = true;
  }

  private void addValue(Field field) {
    Object value = field.value();
    if (value instanceof Long number) {
      if (field.meaning() == Meaning.ACTOR && number != 0) {
        text.append("0x").append(Long.toHexString(number));
      } else {
        text.append((long) number);
      }
    } else if (value instanceof String string) {
      text.append(
          field.privacy() == Privacy.SECRET && string.equals(Field.MASK)
              ? string
              : Printable.quote(cut(string)));
    } else if (value instanceof Bits bits) {
      text.append('(')
          .append(bits.length())
          .append(" bits)")
          .append(cut(BitEdits.slice(bits, 0, Math.min(bits.length(), WIDTH * Byte.SIZE)).toHex()));
    } else {
      text.append(value == null ? "?" : Printable.escape(value.toString()));
    }
  }

  static String cut(String string) {
    return string.length() <= WIDTH ? string : string.substring(0, WIDTH) + "...";
  }
}
