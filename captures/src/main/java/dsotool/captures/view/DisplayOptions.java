package dsotool.captures.view;

import dsotool.captures.traffic.Leaves;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every view looks at fields through this: it masks secrets, and names wire indexes. */
public record DisplayOptions(boolean showSecrets, WireNames names) {
  public static final DisplayOptions MASKED = new DisplayOptions(false, WireNames.NONE);

  /** The same tree, with a label such as {@code skillName} after each index that has a name. */
  public Field show(Field field) {
    if (hides(field)) {
      return field.masked();
    }
    if (!Leaves.any(field, each -> hides(each) || isIndex(each.meaning()))) {
      return field;
    }
    List<Field> shown = new ArrayList<>();
    for (Field child : field.children()) {
      shown.add(show(child));
      if (child.value() instanceof Long index) {
        find(child.meaning(), index.intValue()).ifPresent(name -> shown.add(label(child, name)));
      }
    }
    return field.withChildren(shown);
  }

  public boolean hides(Field field) {
    return hides(field.privacy());
  }

  boolean hides(Privacy privacy) {
    return privacy == Privacy.SECRET && !showSecrets;
  }

  /** Empty unless the meaning is that of a wire index, and the index has a name. */
  public Optional<String> find(Meaning meaning, int index) {
    return isIndex(meaning) ? names.find(meaning, index) : Optional.empty();
  }

  /** The name behind a wire index, or else the index. */
  public String name(Meaning table, int index) {
    return names.find(table, index).orElse(String.valueOf(index));
  }

  static String labelFor(String index) {
    return index + "Name";
  }

  static boolean isIndex(Meaning meaning) {
    return meaning == Meaning.SKILL || meaning == Meaning.EFFECT;
  }

  private static Field label(Field index, String name) {
    return new Field(
        labelFor(index.name()), index.end(), 0, Shape.VALUE, Privacy.PUBLIC, name, List.of());
  }
}
