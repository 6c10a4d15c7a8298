package dsotool.captures.traffic;

import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Walks a field tree. These run for every message of a capture, so they use no streams. */
public final class Leaves {
  private Leaves() {}

  /** Whether the field, or any below it, passes the test. */
  public static boolean any(Field field, Predicate<Field> test) {
    if (test.test(field)) {
      return true;
    }
    if (field.value() != null) {
      return false;
    }
    List<Field> children = field.children();
    for (int i = 0; i < children.size(); i++) {
      if (any(children.get(i), test)) {
        return true;
      }
    }
    return false;
  }

  /** The bits of the outermost fields that pass the test. */
  public static int width(Field field, Predicate<Field> test) {
    if (test.test(field)) {
      return field.width();
    }
    int width = 0;
    for (Field child : field.children()) {
      width += width(child, test);
    }
    return width;
  }

  /** Visits every field that is on the wire and has no children. */
  public static void each(Field field, Consumer<Field> visitor) {
    if (field.children().isEmpty() && field.width() > 0) {
      visitor.accept(field);
    }
    for (Field child : field.children()) {
      each(child, visitor);
    }
  }

  /** The fields of {@link #each} in wire order, under paths such as {@code characters[0].name}. */
  public static Map<String, Field> byPath(Field root) {
    Map<String, Field> leaves = new LinkedHashMap<>();
    collect(root, "", leaves);
    return leaves;
  }

  private static void collect(Field parent, String path, Map<String, Field> leaves) {
    String prefix = path.isEmpty() || parent.shape() == Shape.LIST ? path : path + ".";
    for (Field child : parent.children()) {

      if (!child.children().isEmpty()) {
        collect(child, prefix + child.name(), leaves);
      } else if (child.width() > 0) {
        leaves.put(prefix + child.name(), child);
      }
    }
  }
}
