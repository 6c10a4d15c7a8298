package dsotool.db.quest;

import dsotool.db.grammar.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** An element of the client's binary XML. It has no text. */
public record Element(String tag, Map<String, String> attributes, List<Element> children) {
  /** Trimmed, and empty if it is missing. */
  String text(String name) {
    return attributes.getOrDefault(name, "").strip();
  }

  /** The same in lower case, as names are compared. */
  String key(String name) {
    return text(name).toLowerCase(Locale.ROOT);
  }

  List<String> keys(String name) {
    return Tokens.split(key(name), ";");
  }

  double number(String name, double absent) {
    return Tokens.number(text(name)).orElse(absent);
  }

  int amount() {
    return (int) number("amount", 1);
  }

  boolean flag(String name, boolean absent) {
    String word = key(name);
    return word.isEmpty() ? absent : word.equals("true") || word.equals("1");
  }

  /** Converts the children that have this tag. */
  <T> List<T> each(String wanted, Function<Element, T> reader) {
    List<T> found = new ArrayList<>(0);
    for (Element child : children) {
      if (child.tag.equals(wanted)) {
        found.add(reader.apply(child));
      }
    }
    return List.copyOf(found);
  }
}
