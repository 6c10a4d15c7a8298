package dsotool.ids.pc.testing;

import java.util.ArrayList;
import java.util.List;

/** Makes up regular layouts: lists, dictionaries, records and conditions on one bit. */
final class RandomLayouts {
  private static final int DEEPEST = 2;

  private final Dealer dealer;
  private final StringBuilder records = new StringBuilder();
  private int names;

  RandomLayouts(Dealer dealer) {
    this.dealer = dealer;
  }

  /** The text of a layout file. */
  String command(String name, boolean hasActor) {
    records.setLength(0);
    int count =
        Integer.parseInt(dealer.deal("0", "1", "2", "3", "3", "4", "4", "5", "5", "6", "7", "9"));
    String fields = fields(count, 0);
    if (hasActor && dealer.deal("suffix", "", "", "", "", "").equals("suffix")) {
      fields += " suffix " + fields(2, 1);
    }
    return "%scommand %s server = %s\n".formatted(records, name, fields);
  }

  private String fields(int count, int depth) {
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      fields.add(field(type(depth)));
    }
    // The first field stays as it is, since an element of a list may not be empty.
    if (count > 1 && dealer.deal("flag", "", "").equals("flag")) {
      String flag = "flag" + names++;
      int first = dealer.random.nextInt(1, count);
      int last = Math.min(count - 1, first + dealer.random.nextInt(2));
      String condition = dealer.deal(" if ", " if ", " if not ") + flag;
      for (int i = first; i <= last; i++) {
        fields.set(i, fields.get(i) + condition);
      }
      fields.add(dealer.random.nextInt(first + 1), flag + ":bit");
    }
    return String.join(" ", fields);
  }

  private String field(String type) {
    return "f" + names++ + ":" + type;
  }

  private String type(int depth) {
    if (depth == DEEPEST || !dealer.deal("nested", "", "").equals("nested")) {
      return simple();
    }
    String list = dealer.deal("list", "list", "list16", "list8");
    return switch (dealer.deal(
        "values", "records", "lists", "dictionary", "array", "optional", "record")) {
      case "values" -> list + "<" + simple() + ">";
      case "records" -> list + "<" + record(depth) + ">";
      case "lists" -> list + "<" + dealer.deal("list", "list8") + "<" + simple() + ">>";
      case "dictionary" ->
          list
              + "<"
              + define(field(dealer.deal("u32", "str")) + " " + field(type(depth + 1)))
              + ">";
      case "array" ->
          (dealer.oneIn(3) ? record(depth) : simple()) + "[" + dealer.random.nextInt(2, 7) + "]";
      case "optional" -> "opt<" + record(depth) + ">";
      default -> record(depth);
    };
  }

  private String simple() {
    return dealer.deal(
        "bit", "bit", "u8", "i8", "i8", "i8", "u16", "i16", "u32", "u32", "u32", "i32", "u64",
        "f32", "f32", "f64", "str", "str", "str", "blob", "vec3", "vec4");
  }

  private String record(int depth) {
    return define(fields(dealer.random.nextInt(2, 5), depth + 1));
  }

  private String define(String fields) {
    String name = "Part" + names++;
    records.append(name).append(" = ").append(fields).append('\n');
    return name;
  }
}
