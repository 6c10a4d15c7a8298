package dsotool.protocol.pc.layout;

import dsotool.protocol.Side;
import dsotool.protocol.pc.layout.Tokens.Kind;
import dsotool.protocol.pc.layout.Tokens.Token;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parses one definition. */
final class LayoutParser {
  static final int MAX_NESTING = 16;
  static final Map<String, Scalar> LISTS =
      Map.of("list", Scalar.U32, "list16", Scalar.U16, "list8", Scalar.U8);

  private static final int MAX_CONDITION_TOKENS = 100;
  private static final int MAX_ARRAY = 65_536;
  private static final int MAX_ID = 0xFFFF;
  private static final Map<String, Scalar> SCALARS =
      Arrays.stream(Scalar.values()).collect(Collectors.toMap(Scalar::keyword, scalar -> scalar));
  private static final Map<String, Set<Side>> SENDERS =
      Map.of(
          "server", Set.of(Side.SERVER),
          "client", Set.of(Side.CLIENT),
          "both", Set.of(Side.values()));

  private final Tokens in;
  private int conditionStart;

  LayoutParser(Tokens in) {
    this.in = in;
  }

  boolean isCommand() {
    return in.peek(0).is("command");
  }

  RecordDefinition record() {
    Token name = in.expect(Kind.NAME, "a record's name or 'command'");
    if (in.peek(0).is(":")) {
      throw name.place().error("a line that continues the one before must be indented.");
    }
    if (SCALARS.containsKey(name.text())
        || LISTS.containsKey(name.text())
        || VectorTypes.named(name.text()) != null
        || name.is("opt")) {
      throw name.place().error(name.text() + " is a type already. Give the record another name.");
    }
    in.expect("=", "after the record's name (a command's line starts with 'command')");
    List<Member> members = members();
    expectEnd();
    return new RecordDefinition(name.text(), members, in.comment(), name.place());
  }

  CommandDefinition command() {
    in.take();
    CommandDefinition.Heading heading = heading();
    in.expect("=", "before the command's fields");
    List<Member> body = members();
    List<Member> suffix = in.skip("suffix") ? members() : List.of();
    expectEnd();
    return new CommandDefinition(heading, body, suffix, in.comment());
  }

  private CommandDefinition.Heading heading() {
    Place place = in.peek(0).place();
    Integer id = in.peek(0).kind() == Kind.NUMBER ? number("an id", 0, MAX_ID) : null;
    // A command that no table names is listed by its id.
    String name =
        id != null
            ? String.format("0x%04X", id)
            : CommandDefinition.shortName(in.expect(Kind.NAME, "the command's name").text());
    Set<Side> senders = SENDERS.get(in.peek(0).text());
    if (senders == null) {
      throw in.unexpected("the sender: server, client or both");
    }
    in.take();
    if (id == null && in.skip("id")) {
      id = number("an id", 0, MAX_ID);
    }
    return new CommandDefinition.Heading(name, senders, id, in.skip("@no-actor"), place);
  }

  private void expectEnd() {
    if (in.peek(0).kind() == Kind.NAME) {
      in.take();
      throw in.unexpected("':' and a type after the field's name");
    }
    in.expect(Kind.END, "a field such as name:u32");
  }

  private List<Member> members() {
    List<Member> members = new ArrayList<>();
    while (in.peek(0).is("*") || (in.peek(0).kind() == Kind.NAME && in.peek(1).is(":"))) {
      members.add(member());
    }
    return List.copyOf(members);
  }

  private Member member() {
    Token first = in.take();
    if (first.is("*")) {
      Token record = in.expect(Kind.NAME, "a record's name after '*'");
      TypeName type = new TypeName.Named(record.text(), record.place());
      return new Member(null, type, null, List.of(), condition(), first.place());
    }
    if (!first.text().matches("\\w+")) {
      throw first.place().error("a field's name may hold only letters, digits and '_'.");
    }
    in.take();
    TypeName type = type(0);
    Literal preset = in.skip("=") ? literal() : null;
    List<Mark> marks = new ArrayList<>();
    while (in.peek(0).kind() == Kind.MARK) {
      marks.add(mark(type));
    }
    return new Member(first.text(), type, preset, List.copyOf(marks), condition(), first.place());
  }

  private TypeName type(int depth) {
    checkNesting(depth);
    if (in.peek(1).is(":")) {
      throw in.unexpected("a type");
    }
    Token name = in.expect(Kind.NAME, "a type");
    Scalar scalar = SCALARS.get(name.text());
    Scalar count = LISTS.get(name.text());
    TypeName type;
    if (count != null || name.is("opt")) {
      in.expect("<", "after " + name.text());
      TypeName element = type(depth + 1);
      in.expect(">", "to close " + name.text() + "<");
      type = count != null ? new TypeName.Counted(count, element) : new TypeName.Opt(element);
    } else {
      type =
          scalar != null
              ? new TypeName.Simple(scalar)
              : new TypeName.Named(name.text(), name.place());
    }
    for (int level = depth + 1; in.skip("["); level++) {
      checkNesting(level);
      type = new TypeName.Fixed(number("a length", 1, MAX_ARRAY), type);
      in.expect("]", "after the length");
    }
    return type;
  }

  private void checkNesting(int depth) {
    if (depth > MAX_NESTING) {
      throw tooDeep(in.peek(0).place());
    }
  }

  static LayoutException tooDeep(Place place) {
    return place.error("types are nested deeper than the limit of " + MAX_NESTING + ".");
  }

  private Mark mark(TypeName type) {
    Token token = in.take();
    for (Mark mark : Mark.values()) {
      if (token.is(mark.keyword())) {
        TypeName marked = mark == Mark.SPARE ? type : type.innermost();
        if (!mark.suits(marked instanceof TypeName.Simple simple ? simple.scalar() : null)) {
          throw token.place().error(token.text() + " does not suit a field of this type.");
        }
        return mark;
      }
    }
    String known = Arrays.stream(Mark.values()).map(Mark::keyword).collect(Collectors.joining(" "));
    throw token
        .place()
        .error("there is no mark " + token.text() + ". The marks are " + known + ".");
  }

  private @Nullable Condition condition() {
    conditionStart = in.taken();
    return in.skip("if") ? either() : null;
  }

  private Condition either() {
    Condition left = both();
    return in.skip("or") ? new Condition.Or(left, either()) : left;
  }

  private Condition both() {
    Condition left = single();
    return in.skip("and") ? new Condition.And(left, both()) : left;
  }

  private Condition single() {
    Token first = in.peek(0);
    if (in.taken() - conditionStart > MAX_CONDITION_TOKENS) {
      throw first
          .place()
          .error("the condition is longer than the limit of " + MAX_CONDITION_TOKENS + " words.");
    }
    if (in.skip("not")) {
      return new Condition.Not(single());
    }
    if (in.skip("(")) {
      Condition inner = either();
      in.expect(")", "to close '('");
      return inner;
    }
    if (first.kind() == Kind.MARK) {
      return new Condition.Switch(in.take().text().substring(1), first.place());
    }
    String field = earlierField();
    boolean equal = in.skip("==");
    if (!equal && !in.skip("!=")) {
      if (in.peek(0).kind() == Kind.SIGN && "=<>".contains(in.peek(0).text())) {
        throw in.unexpected("'==' or '!='");
      }
      return new Condition.Compare(field, false, null, null, first.place());
    }
    return in.peek(0).kind() == Kind.NAME && !isBoolean(in.peek(0))
        ? new Condition.Compare(field, equal, null, earlierField(), first.place())
        : new Condition.Compare(field, equal, literal(), null, first.place());
  }

  private String earlierField() {
    if (in.peek(1).is(":")) {
      throw in.unexpected("the rest of the condition");
    }
    return in.expect(Kind.NAME, "the name of an earlier field").text();
  }

  private Literal literal() {
    Token token = in.peek(0);
    String text = token.text();
    Object value;
    if (token.kind() == Kind.TEXT) {
      value = text.substring(1, text.length() - 1);
    } else if (token.kind() == Kind.NUMBER) {
      value = text.contains(".") ? new BigDecimal(text) : wholeNumber(text);
    } else if (isBoolean(token)) {
      value = token.is("true");
    } else {
      throw in.unexpected("a number or a text in quotes");
    }
    in.take();
    return new Literal(text, value, token.place());
  }

  private int number(String what, int least, int most) {
    Literal literal = in.peek(0).kind() == Kind.NUMBER ? literal() : null;
    if (literal == null) {
      throw in.unexpected(what);
    }
    if (!(literal.value() instanceof BigInteger number)
        || number.bitLength() >= Integer.SIZE
        || number.intValue() < least
        || number.intValue() > most) {
      throw literal
          .place()
          .error("%s must be from %d to the limit of %d.".formatted(what, least, most));
    }
    return number.intValue();
  }

  private static boolean isBoolean(Token token) {
    return token.is("true") || token.is("false");
  }

  private static BigInteger wholeNumber(String text) {
    String digits = text.toLowerCase(Locale.ROOT);
    return digits.contains("x")
        ? new BigInteger(digits.replace("0x", ""), 16)
        : new BigInteger(digits);
  }
}
