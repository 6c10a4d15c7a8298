package dsotool.ids.pc.compare;

import dsotool.ids.pc.decoder.Unresolved;
import dsotool.ids.pc.infer.Item;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Mark;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one command in the notation: known fields as they are, and new ones by position. */
final class LayoutWriter {
  /**
   * A command's text, but for its heading.
   *
   * @param records a line for each, named after the command so that no two commands share one
   */
  record Text(List<String> records, List<String> body, List<String> suffix) {}

  private final String prefix;
  private final Edits edits;
  private final List<String> records = new ArrayList<>();
  private final Map<Item, String> newNames = new HashMap<>();
  private final String newPrefix;

  private LayoutWriter(String prefix, Edits edits, String newPrefix) {
    this.prefix = prefix.replaceAll("\\W", "_");
    this.edits = edits;
    this.newPrefix = newPrefix;
  }

  static Text ofKnown(String prefix, CommandForm command, Edits edits) {
    LayoutWriter writer = new LayoutWriter(prefix, edits, "new");
    List<String> words = writer.members(command.fields(), List.of());
    int actor =
        IntStream.range(0, words.size())
            .filter(i -> words.get(i).startsWith(command.actor() + ":"))
            .findFirst()
            .orElse(words.size());
    return new Text(
        writer.records,
        words.subList(0, actor),
        words.subList(Math.min(actor + 1, words.size()), words.size()));
  }

  static Text ofNew(String prefix, List<Item> items) {
    LayoutWriter writer = new LayoutWriter(prefix, new Edits(), "f");
    List<String> body =
        writer.members(items.stream().filter(item -> !item.read().inTrailer()).toList(), List.of());
    List<Item> trailer = items.stream().filter(item -> item.read().inTrailer()).toList();
    trailer.stream().limit(1).forEach(actor -> writer.newNames.put(actor, CommandForm.ACTOR));
    return new Text(
        writer.records, body, writer.members(trailer.stream().skip(1).toList(), List.of()));
  }

  private List<String> members(RecordForm record, List<String> path) {
    List<String> words = new ArrayList<>();
    for (FieldForm field : record.fields()) {
      words.addAll(members(edits.before.getOrDefault(field, List.of()), path));
      String type =
          type(field.form(), Stream.concat(path.stream(), Stream.of(field.name())).toList());
      if (type != null) {
        words.add(
            field.name()
                + ":"
                + type
                + marks(field.form())
                + (field.isSpare() ? " " + Mark.SPARE.keyword() : "")
                + (field.presence().equals(Presence.Fixed.ALWAYS)
                    ? ""
                    : " if " + condition(field.presence())));
      }
    }
    words.addAll(members(edits.atEnd.getOrDefault(record, List.of()), path));
    return words;
  }

  /** Null if nothing is left of it. */
  private @Nullable String type(Form form, List<String> path) {
    if (form instanceof Form.Repeated array
        && array.count() == null
        && array.element() instanceof Form.Leaf leaf) {
      int length = array.length() - edits.removed.getOrDefault(leaf, 0);
      return length <= 0 ? null : typeOf(leaf) + "[" + length + "]";
    }
    if (edits.removed.containsKey(form)) {
      return null;
    }
    if (form instanceof Form.Leaf leaf) {
      return typeOf(leaf);
    }
    if (form instanceof Form.Repeated list) {
      String element = type(list.element(), path);
      return element == null
          ? null
          : list.count() == null
              ? element + "[" + list.length() + "]"
              : ItemTypes.ofList(edits.resized.getOrDefault(form, list.count().width()), element);
    }
    List<String> words = members((RecordForm) form, path);
    return words.isEmpty() ? null : record(path.get(path.size() - 1), words);
  }

  private String typeOf(Form.Leaf leaf) {
    Integer width = edits.resized.get(leaf);
    if (width == null) {
      return leaf.scalar().keyword();
    }
    return leaf.scalar() == Scalar.F32
        ? "f64"
        : leaf.scalar().keyword().startsWith("i") && width < Long.SIZE ? "i" + width : "u" + width;
  }

  private String marks(Form form) {
    if (form instanceof Form.Repeated list) {
      return marks(list.element());
    }
    if (!(form instanceof Form.Leaf leaf)) {
      return keywords(Mark.of(null, Privacy.PUBLIC, ((RecordForm) form).meaning()));
    }
    String preset =
        leaf.scalar().isZero(leaf.preset()) ? "" : "=" + literal(leaf.scalar(), leaf.preset());
    return preset
        + keywords(
            Mark.of(
                Scalar.valueOf(typeOf(leaf).toUpperCase(Locale.ROOT)),
                leaf.privacy(),
                leaf.meaning()));
  }

  private List<String> members(List<Item> items, List<String> path) {
    List<String> words = new ArrayList<>();
    for (Item item : items) {
      String name = newPrefix + (newNames.size() + 1);
      newNames.put(item, name);
      String condition =
          item.terms().stream()
              .map(term -> condition(term, path, item.terms().size() > 1))
              .collect(Collectors.joining(" and "));
      words.add(
          name + ":" + type(item, name, path) + (condition.isEmpty() ? "" : " if " + condition));
    }
    return words;
  }

  private String type(Item item, String name, List<String> path) {
    if (!item.isList()) {
      return ItemTypes.ofValue(item.width());
    }
    if (item.isText()) {
      // Only a GUID has one length alone, and it is no text.
      return item.hasOneValue() ? "blob" : "str";
    }
    boolean isSimple = item.element().size() == 1 && item.element().get(0).terms().isEmpty();
    return ItemTypes.ofList(
        item.width(),
        isSimple
            ? type(item.element().get(0), name, path)
            : record(name, members(item.element(), path)));
  }

  private String record(String field, List<String> words) {
    String fields = String.join(" ", words);
    if (fields.matches("x:f32 y:f32 z:f32( w:f32)?")) {
      return "vec" + words.size();
    }
    String name = prefix + "_" + field;
    for (int number = 2; isTaken(name); number++) {
      name = prefix + "_" + field + number;
    }
    records.add(name + " = " + fields);
    return name;
  }

  private boolean isTaken(String name) {
    return records.stream().anyMatch(record -> record.startsWith(name + " "));
  }

  private String condition(Item.Term term, List<String> path, boolean isAmongOthers) {
    KnownField known = edits.pairs.get(term.field());
    String name = known == null ? newNames.get(term.field()) : nameFrom(path, known.path());
    if (name == null) {
      throw new Unresolved("a condition names a field that has no place in the layout");
    }
    if (term.field().width() == 1) {
      return term.values().contains(1L) == term.isNegated() ? "not " + name : name;
    }
    Scalar scalar =
        known != null && known.form() instanceof Form.Leaf leaf ? leaf.scalar() : Scalar.U64;
    String tests =
        term.values().stream()
            .map(value -> name + (term.isNegated() ? " != " : " == ") + scalar.literalOf(value))
            .collect(Collectors.joining(term.isNegated() ? " and " : " or "));
    return isAmongOthers && !term.isNegated() && term.values().size() > 1
        ? "(" + tests + ")"
        : tests;
  }

  private static String nameFrom(List<String> here, List<String> field) {
    int shared = 0;
    while (shared < Math.min(here.size(), field.size() - 1)
        && here.get(shared).equals(field.get(shared))) {
      shared++;
    }
    return String.join(".", field.subList(shared, field.size()));
  }

  private static String condition(Presence presence) {
    if (presence instanceof Presence.Both both) {
      return condition(both.left()) + " and " + condition(both.right());
    }
    boolean isNegated = presence instanceof Presence.Not;
    Presence inner = isNegated ? presence.negated() : presence;
    if (inner instanceof Presence.Both both) {
      return "("
          + condition(both.left().negated())
          + " or "
          + condition(both.right().negated())
          + ")";
    }
    String sign = isNegated ? " != " : " == ";
    if (inner instanceof Presence.Same same) {
      return nameOf(same.left()) + sign + nameOf(same.right());
    }
    Presence.Is is = (Presence.Is) inner;
    if (is.value() instanceof Boolean set) {
      return (set == isNegated ? "not " : "") + nameOf(is.field());
    }
    return nameOf(is.field()) + sign + literal(is.field().scalar(), is.value());
  }

  private static String nameOf(Presence.Earlier field) {
    return field.path().stream().map(FieldForm::name).collect(Collectors.joining("."));
  }

  private static String literal(Scalar scalar, Object value) {
    return value instanceof String || value instanceof Bits
        ? "\"" + value + "\""
        : scalar.show(value).toString();
  }

  private static String keywords(List<Mark> marks) {
    return marks.stream().map(mark -> " " + mark.keyword()).collect(Collectors.joining());
  }
}
