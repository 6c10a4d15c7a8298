package dsotool.captures.page;

import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;

/**
 * Every value of a message, uncut, for search.js: a line feed and {@code path=value} for each. A
 * path names no place in a list, so that one search covers all of its elements.
 */
final class SearchText {
  private final StringBuilder text = new StringBuilder();

  private SearchText() {}

  /** The secrets among the fields must be masked already. */
  static String of(Field shown) {
    SearchText search = new SearchText();
    search.addChildren(shown, "");
    return search.text.toString();
  }

  private void addChildren(Field parent, String path) {
    String prefix = path.isEmpty() ? "" : path + ".";
    for (Field child : parent.children()) {
      add(child, parent.shape() == Shape.LIST ? path : prefix + Printable.escape(child.name()));
    }
  }

  private void add(Field field, String path) {
    Object value = field.value();
    if (value instanceof Bits bits) {
      line(path, bits.toHex());
    } else if (value != null) {
      line(path, Printable.escape(value.toString()));
    } else if (field.children().isEmpty()) {
      line(path, "");
    }
    if (value instanceof Long number && number < 0) {
      // Whoever types a negative number in hex types its bits.
      int unused = Math.max(0, Long.SIZE - field.width());
      line(path, "0x" + Long.toHexString(number << unused >>> unused));
    }
    addChildren(field, path);
  }

  private void line(String path, String value) {
    text.append('\n').append(path).append('=').append(value);
  }
}
