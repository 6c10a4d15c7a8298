package dsotool.captures.traffic;

import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.LinkedHashMap;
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
    for (Field child : field.children()) {
      if (any(child, test)) {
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

  /**
   * The fields of {@link #each} in wire order, under paths such as {@code characters[0].name}.
   *
   * @param leftOut fields to pass over, with all that is below them
   */
  public static Map<String, Field> byPath(Field root, Predicate<Field> leftOut) {
    Map<String, Field> leaves = new LinkedHashMap<>();
    collect(root, "", leftOut, leaves);
    return leaves;
  }

  private static void collect(
      Field parent, String path, Predicate<Field> leftOut, Map<String, Field> leaves) {
    String prefix = path.isEmpty() || parent.shape() == Shape.LIST ? path : path + ".";
    for (Field child : parent.children()) {
      if (leftOut.test(child)) {
        continue;
      }
      if (!child.children().isEmpty()) {
        collect(child, prefix + child.name(), leftOut, leaves);
      } else if (child.width() > 0) {
        // A lobby frame may repeat a key.
        String name = prefix + child.name();
        leaves.put(leaves.containsKey(name) ? name + "@" + child.offset() : name, child);
      }
    }
  }
}
