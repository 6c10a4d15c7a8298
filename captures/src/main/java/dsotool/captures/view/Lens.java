package dsotool.captures.view;

import dsotool.captures.traffic.Leaves;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.List;

/** Every view looks at fields through this: it masks secrets, and names wire indexes. */
public record Lens(boolean showSecrets, WireNames names) {
  public static final Lens MASKED = new Lens(false, WireNames.NONE);

  /** The same tree, with a label such as {@code skillName} after each index that has a name. */
  public Field show(Field field) {
    if (hides(field)) {
      return field.masked();
    }
    if (!Leaves.any(field, each -> hides(each) || isIndex(each))) {
      return field;
    }
    List<Field> shown = new ArrayList<>();
    for (Field child : field.children()) {
      shown.add(show(child));
      if (isIndex(child) && child.value() instanceof Long index) {
        names
            .find(child.meaning(), index.intValue())
            .ifPresent(name -> shown.add(label(child, name)));
      }
    }
    return field.withChildren(shown);
  }

  public boolean hides(Field field) {
    return !showSecrets && field.privacy() == Privacy.SECRET;
  }

  /** The name behind a wire index, or else the index. */
  public String name(Meaning table, int index) {
    return names.find(table, index).orElse(String.valueOf(index));
  }

  private static boolean isIndex(Field field) {
    return field.meaning() == Meaning.SKILL || field.meaning() == Meaning.EFFECT;
  }

  private static Field label(Field index, String name) {
    return new Field(
        index.name() + "Name", index.end(), 0, Shape.VALUE, Privacy.PUBLIC, name, List.of());
  }
}
