package dsotool.captures.wireshark;

import static dsotool.captures.wireshark.LuaText.string;
import static dsotool.captures.wireshark.LuaText.table;

import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes forms as the tables that {@code forms.lua} and {@code conditions.lua} describe. */
final class FormTables {
  /** Lua 5.2 has only doubles, so larger whole numbers are compared as text. */
  private static final int EXACT_BITS = 53;

  /** Each record is written once, however many commands and builds use it. */
  private final Map<String, String> namesByTable = new LinkedHashMap<>();

  /** An expression for the form, which is valid after the {@link #definitions}. */
  String expression(Form form) {
    if (form instanceof Form.Leaf leaf) {
      String type = keyword(leaf.scalar());
      return leaf.privacy() == Privacy.SECRET ? table("secret = " + type) : type;
    }
    if (form instanceof Form.Repeated list) {
      Scalar count = list.count();
      return table(
          count == null ? "length = " + list.length() : "count = " + keyword(count),
          "element = " + expression(list.element()));
    }
    String record =
        table("fields = " + table(((RecordForm) form).fields().stream().map(this::field)));
    return namesByTable.computeIfAbsent(
        record, each -> "records[" + (namesByTable.size() + 1) + "]");
  }

  /** The statements that define every record met so far. */
  List<String> definitions() {
    List<String> lines = new ArrayList<>(List.of("local records = {}"));
    namesByTable.forEach((record, name) -> lines.add(name + " = " + record));
    return lines;
  }

  private String field(FieldForm field) {
    List<String> entries = new ArrayList<>(List.of(string(field.name()), expression(field.form())));
    if (!field.presence().equals(Presence.Fixed.ALWAYS)) {
      entries.add("when = " + condition(field.presence()));
    }
    if (field.isSpare()) {
      entries.add("spare = true");
    }
    return table(entries.stream());
  }

  /** No {@link Presence.Fixed} gets here: a form has folded those away. */
  private static String condition(Presence presence) {
    if (presence instanceof Presence.Not not) {
      return table(string("not"), condition(not.inner()));
    }
    if (presence instanceof Presence.Both both) {
      return table(string("and"), condition(both.left()), condition(both.right()));
    }
    if (presence instanceof Presence.Is is) {
      return table(string("is"), earlier(is.field()), literal(is.field().scalar(), is.value()));
    }
    Presence.Same same = (Presence.Same) presence;
    return table(string("same"), earlier(same.left()), earlier(same.right()));
  }

  private static String earlier(Presence.Earlier field) {
    return table(
        Stream.concat(
            Stream.of("up = " + field.levelsUp(), "type = " + keyword(field.scalar())),
            field.path().stream().map(step -> string(step.name()))));
  }

  /** What {@code comparable} in {@code conditions.lua} makes of the same value. */
  private static String literal(Scalar scalar, Object value) {
    return switch (scalar) {
      case BIT -> (Boolean) value ? "1" : "0";
      case U8, I8, U16, I16, U32, I32 -> scalar.show(value).toString();
      case U64 -> {
        String digits = scalar.show(value).toString();
        yield (Long) value >>> EXACT_BITS == 0 ? digits : string(digits);
      }
      case F32, F64 -> real(((Number) value).doubleValue());
      case STR -> string((String) value);
      case BLOB -> string(((Bits) value).toByteArray());
    };
  }

  private static String real(double value) {
    if (Double.isNaN(value)) {
      return string("NaN");
    }
    if (Double.isInfinite(value)) {
      return value > 0 ? "math.huge" : "-math.huge";
    }
    return Double.compare(value, -0.0) == 0 ? string("-0") : Double.toString(value);
  }

  private static String keyword(Scalar scalar) {
    return string(scalar.keyword());
  }
}
