package dsotool.ids.pc.compare;

import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value or a list of a known layout, with the records and arrays around it flattened away.
 *
 * @param form the leaf, or the counted list
 * @param width of the value, or of the count
 * @param element of a list, its flattened element
 * @param path the names that lead to it
 * @param starts the outermost field that begins with it; null inside an array
 */
record KnownField(
    Form form,
    int width,
    List<KnownField> element,
    List<String> path,
    @Nullable FieldForm starts,
    boolean isConditional,
    Part part) {
  enum Part {
    BODY,
    ACTOR,
    SUFFIX
  }

  static List<KnownField> allOf(CommandForm command) {
    List<KnownField> all = new ArrayList<>();
    Part part = Part.BODY;
    for (FieldForm field : command.fields().fields()) {
      part =
          field.name().equals(command.actor())
              ? Part.ACTOR
              : part == Part.BODY ? part : Part.SUFFIX;
      flatten(field.form(), List.of(field.name()), field, isConditional(field), part, all);
    }
    return all;
  }

  boolean isText() {
    return form instanceof Form.Leaf leaf
        && (leaf.scalar() == Scalar.STR || leaf.scalar() == Scalar.BLOB);
  }

  boolean isList() {
    return form instanceof Form.Repeated;
  }

  String name() {
    return String.join(".", path);
  }

  /** Whether nothing on the wire tells the two apart. */
  boolean looksLike(KnownField other) {
    return width == other.width
        && part == other.part
        && isText() == other.isText()
        && !isList()
        && !other.isList()
        && isConditional == other.isConditional;
  }

  private static void flatten(
      Form form,
      List<String> path,
      @Nullable FieldForm starts,
      boolean isConditional,
      Part part,
      List<KnownField> all) {
    int first = all.size();
    if (form instanceof Form.Leaf leaf) {
      all.add(
          new KnownField(
              form, leaf.scalar().width(), List.of(), path, starts, isConditional, part));
    } else if (form instanceof RecordForm record) {
      for (FieldForm field : record.fields()) {
        flatten(
            field.form(),
            Stream.concat(path.stream(), Stream.of(field.name())).toList(),
            all.size() == first && starts != null ? starts : field,
            isConditional || isConditional(field),
            part,
            all);
      }
    } else if (form instanceof Form.Repeated list && list.count() != null) {
      List<KnownField> element = new ArrayList<>();
      flatten(list.element(), path, null, false, part, element);
      all.add(
          new KnownField(form, list.count().width(), element, path, starts, isConditional, part));
    } else if (form instanceof Form.Repeated array) {
      for (int i = 0; i < array.length(); i++) {
        flatten(array.element(), path, i == 0 ? starts : null, isConditional, part, all);
      }
    }
  }

  private static boolean isConditional(FieldForm field) {
    return !field.presence().equals(Presence.Fixed.ALWAYS);
  }
}
