package dsotool.protocol.pc.layout;

import dsotool.protocol.Side;
import dsotool.protocol.pc.layout.Layouts.Found;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes layouts in the notation, with the records that they use. The text can be loaded again. */
public final class LayoutPrinter {
  private static final int WIDTH = 100;

  private final Layouts layouts;
  private final IdentityHashMap<RecordDefinition, String> names = new IdentityHashMap<>();
  private final Set<String> taken = new HashSet<>();

  public LayoutPrinter(Layouts layouts) {
    this.layouts = layouts;
  }

  /**
   * A command's layout for these senders, who must share it. The records that this printer has not
   * written yet come first.
   */
  public String command(String name, Set<Side> senders) {
    Found<CommandDefinition> found = layouts.find(name, senders.iterator().next());
    CommandDefinition command = found.definition();
    CommandDefinition.Heading heading = command.heading();
    List<String> words = new ArrayList<>(List.of("command", name, sender(senders)));
    if (heading.id() != null && !name.startsWith("0x")) {
      words.add(String.format("id 0x%04X", heading.id()));
    }
    if (heading.noActor()) {
      words.add("@no-actor");
    }
    words.add("=");
    StringBuilder out = new StringBuilder();
    command.body.forEach(member -> words.add(member(member, found.file(), out)));
    if (!command.suffix.isEmpty()) {
      words.add("suffix");
      command.suffix.forEach(member -> words.add(member(member, found.file(), out)));
    }
    append(command.comment(), words, out);
    return out.toString();
  }

  /** {@code server}, {@code client} or {@code both}. */
  public static String sender(Set<Side> senders) {
    return senders.size() > 1 ? "both" : senders.iterator().next().name().toLowerCase(Locale.ROOT);
  }

  private static void append(List<String> comment, List<String> words, StringBuilder out) {
    comment.forEach(line -> out.append(("# " + line).strip()).append('\n'));
    StringBuilder line = new StringBuilder(words.get(0));
    for (String word : words.subList(1, words.size())) {
      if (line.length() + 1 + word.length() > WIDTH) {
        out.append(line).append('\n');
        line = new StringBuilder("   ");
      }
      line.append(' ').append(word);
    }
    out.append(line).append('\n');
  }

  private String member(Member member, int file, StringBuilder out) {
    StringBuilder text = new StringBuilder(member.name() == null ? "*" : member.name() + ":");
    text.append(type(member.type(), file, out));
    if (member.preset() != null) {
      text.append('=').append(member.preset().source());
    }
    member.marks().forEach(mark -> text.append(' ').append(mark.keyword()));
    if (member.condition() != null) {
      text.append(" if ").append(condition(member.condition()));
    }
    return text.toString();
  }

  private String type(TypeName type, int file, StringBuilder out) {
    if (type instanceof TypeName.Simple simple) {
      return simple.scalar().keyword();
    }
    if (type instanceof TypeName.Counted list) {
      String bits = list.count() == Scalar.U32 ? "" : list.count().keyword().substring(1);
      return "list" + bits + "<" + type(list.element(), file, out) + ">";
    }
    if (type instanceof TypeName.Fixed array) {
      return type(array.element(), file, out) + "[" + array.length() + "]";
    }
    if (type instanceof TypeName.Opt opt) {
      return "opt<" + type(opt.element(), file, out) + ">";
    }
    TypeName.Named named = (TypeName.Named) type;
    return VectorTypes.named(named.record()) != null
        ? named.record()
        : record(layouts.record(named, file), out);
  }

  /** Records of two files may have one name, and then the second gets a number. */
  private String record(Found<RecordDefinition> found, StringBuilder out) {
    RecordDefinition record = found.definition();
    String name = names.get(record);
    if (name == null) {
      name = record.name();
      for (int number = 2; !taken.add(name); number++) {
        name = record.name() + number;
      }
      names.put(record, name);
      List<String> words = new ArrayList<>(List.of(name, "="));
      record.members().forEach(member -> words.add(member(member, found.file(), out)));
      append(record.comment(), words, out);
    }
    return name;
  }

  private static String condition(Condition condition) {
    if (condition instanceof Condition.Or or) {
      return condition(or.left()) + " or " + condition(or.right());
    }
    if (condition instanceof Condition.And and) {
      return withinAnd(and.left()) + " and " + withinAnd(and.right());
    }
    if (condition instanceof Condition.Not not) {
      Condition inner = not.inner();
      return "not "
          + (inner instanceof Condition.And ? "(" + condition(inner) + ")" : withinAnd(inner));
    }
    if (condition instanceof Condition.Switch named) {
      return "@" + named.name();
    }
    Condition.Compare compare = (Condition.Compare) condition;
    String right = compare.literal() != null ? compare.literal().source() : compare.other();
    return right == null
        ? compare.field()
        : compare.field() + (compare.equal() ? " == " : " != ") + right;
  }

  private static String withinAnd(Condition condition) {
    return condition instanceof Condition.Or
        ? "(" + condition(condition) + ")"
        : condition(condition);
  }
}
