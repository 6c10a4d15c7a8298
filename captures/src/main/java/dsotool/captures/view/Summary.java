package dsotool.captures.view;

import dsotool.captures.traffic.BitEdits;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.Set;

/** A message's values on one line. Text is quoted and escaped, so the line is safe to print. */
public final class Summary {
  private static final int WIDTH = 200;

  /** These repeat what the name of the message says. */
  private static final Set<String> FRAMING =
      Set.of("id", "message", "commandId", "command", "terminator", "magic", "verb", "length");

  private final StringBuilder line;
  private final int end;

  private Summary(StringBuilder line) {
    this.line = line;
    end = line.length() + WIDTH;
  }

  /** {@code shown} has been through a {@link Lens}. */
  public static void append(StringBuilder line, Field shown) {
    new Summary(line).children(shown, true);
  }

  public static String of(Field shown) {
    StringBuilder line = new StringBuilder();
    append(line, shown);
    return line.toString();
  }

  /** One field's value, cut short if it is long. */
  public static String valueOf(Field shown) {
    StringBuilder line = new StringBuilder();
    new Summary(line).value(shown);
    return line.toString();
  }

  /** False once the line is full. */
  private boolean children(Field parent, boolean outermost) {
    boolean first = true;
    for (Field child : parent.children()) {
      if (outermost && isFraming(child)) {
        continue;
      }
      if (!first) {
        line.append(' ');
      }
      first = false;
      if (line.length() >= end) {
        line.append("...");
        return false;
      }
      if (outermost && child.name().equals("tags")) {
        return children(child, false);
      }
      if (parent.shape() != Shape.LIST) {
        line.append(escape(child.name())).append('=');
      }
      if (!value(child)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isFraming(Field field) {
    return FRAMING.contains(field.name())
        || (field.name().equals("code") && "".equals(field.value()));
  }

  private boolean value(Field field) {
    Object value = field.value();
    if (field.shape() == Shape.LIST || field.shape() == Shape.RECORD) {
      line.append(field.shape() == Shape.LIST ? '[' : '{');
      boolean fits = children(field, false);
      line.append(field.shape() == Shape.LIST ? ']' : '}');
      return fits;
    }
    if (value instanceof Long number) {
      if (field.meaning() == Meaning.ACTOR && number != 0) {
        line.append("0x").append(Long.toHexString(number));
      } else {
        line.append(number.longValue());
      }
    } else if (value instanceof Float number) {
      line.append(number.floatValue());
    } else if (value instanceof Bits bits) {
      line.append('(').append(bits.length()).append(" bits)");
      line.append(cut(BitEdits.slice(bits, 0, Math.min(bits.length(), WIDTH * 8)).toHex()));
    } else if (value instanceof String text) {
      boolean isMask = field.privacy() == Privacy.SECRET && text.equals(Field.MASK);
      if (isMask) {
        line.append(text);
      } else if (isPlain(text)) {
        line.append('"').append(cut(text)).append('"');
      } else {
        line.append(Printable.quote(cut(text)));
      }
    } else {
      line.append(value == null ? "?" : escape(value.toString()));
    }
    return true;
  }

  /**
   * Nearly all text needs no escape, and finding that out would take a seventh of a listing's time.
   */
  static String escape(String text) {
    return isPlain(text) ? text : Printable.escape(text);
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        return false;
      }
    }
    return true;
  }

  private static String cut(String text) {
    return text.length() <= WIDTH ? text : text.substring(0, WIDTH) + "...";
  }
}
