package dsotool.protocol.pc.layout;

import dsotool.protocol.Side;
import dsotool.protocol.pc.layout.Layouts.Found;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns one definition into forms, for one sender. Each use of a record is expanded afresh. */
final class Expander {
  private static final int MAX_FIELDS = 2048;

  /** Arrays count by their length, since all of them are written even when nothing is given. */
  private static final int MAX_VALUES = 100_000;

  /** The field view has these beside a command's own fields. */
  private static final Set<String> RESERVED =
      Set.of("commandId", "command", "terminator", "surplus", "unread", CommandForm.ADDRESSEE);

  /**
   * What a member inherits from those around it.
   *
   * @param copies the product of the lengths of the arrays around it
   */
  private record Context(int file, int depth, long copies, Privacy privacy) {
    Context deeper(int inFile, int times, Place place) {
      if (depth >= LayoutParser.MAX_NESTING) {
        throw LayoutParser.tooDeep(place);
      }
      return new Context(inFile, depth + 1, Math.min(copies * times, MAX_VALUES + 1), privacy);
    }
  }

  private final Layouts layouts;
  private final Side from;
  private final Map<String, Boolean> switches;
  private final List<RecordDefinition> used = new ArrayList<>();
  private final Set<RecordDefinition> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private int fields;
  private long values;

  Expander(Layouts layouts, Side from, Map<String, Boolean> quirks) {
    this.layouts = layouts;
    this.from = from;
    switches = new HashMap<>(quirks);
    switches.put("server", from == Side.SERVER);
    switches.put("client", from == Side.CLIENT);
  }

  CommandForm command(Found<CommandDefinition> found, boolean hasActor) {
    CommandDefinition command = found.definition();
    Place place = command.heading().place();
    Context context = new Context(found.file(), 0, 1, Privacy.PUBLIC);
    Scope scope = new Scope(switches, false);
    addAll(command.body, scope, null, context);
    for (String name : RESERVED) {
      if (scope.has(name)) {
        throw placeOf(name, command)
            .error("every command shows " + name + ". Give this field another name.");
      }
    }
    String actor = null;
    if (from == Side.SERVER && hasActor) {
      actor = scope.has(CommandForm.ACTOR) ? CommandForm.ADDRESSEE : CommandForm.ACTOR;
      scope.add(
          actor, new Form.Leaf(Scalar.U32, 0, Privacy.PUBLIC, Meaning.ACTOR), null, false, place);
    }
    addAll(command.suffix, scope, from == Side.SERVER ? null : Presence.Fixed.NEVER, context);
    return new CommandForm(scope.toForm(Privacy.PUBLIC, Meaning.PLAIN), actor);
  }

  /** Checks a record that no command uses yet. */
  void record(Found<RecordDefinition> found) {
    Place place = found.definition().place();
    inline(
        found,
        place,
        new Scope(switches, true),
        null,
        new Context(found.file(), 0, 1, Privacy.PUBLIC));
  }

  List<RecordDefinition> recordsUsed() {
    return used;
  }

  private static Place placeOf(String field, CommandDefinition command) {
    return command.body.stream()
        .filter(member -> field.equals(member.name()))
        .map(Member::place)
        .findFirst()
        .orElse(command.heading().place());
  }

  private void addAll(
      List<Member> members, Scope scope, @Nullable Presence outer, Context context) {
    for (Member member : members) {
      if (++fields > MAX_FIELDS) {
        throw tooLarge(member.place(), MAX_FIELDS + " fields");
      }
      Presence presence = outer;
      if (member.condition() != null) {
        Presence own = scope.resolve(member.condition());
        presence = outer == null ? own : outer.and(own);
      }
      if (member.name() == null) {
        TypeName.Named named = (TypeName.Named) member.type();
        inline(layouts.record(named, context.file), named.place(), scope, presence, context);
      } else {
        Form form = form(member.type(), member, scope, context);
        scope.add(
            member.name(), form, presence, member.marks().contains(Mark.SPARE), member.place());
      }
    }
  }

  private void inline(
      Found<RecordDefinition> found,
      Place place,
      Scope scope,
      @Nullable Presence presence,
      Context context) {
    RecordDefinition record = found.definition();
    if (!open.add(record)) {
      throw place.error(record.name() + " contains itself.");
    }
    used.add(record);
    addAll(record.members(), scope, presence, context.deeper(found.file(), 1, place));
    open.remove(record);
  }

  private Form form(TypeName type, Member member, Scope scope, Context context) {
    Place place = member.place();
    if (type instanceof TypeName.Simple simple) {
      return leaf(simple.scalar(), member, context);
    }
    if (type instanceof TypeName.Counted list) {
      return new Form.Repeated(list.count(), 0, element(list.element(), 1, member, scope, context));
    }
    if (type instanceof TypeName.Fixed array) {
      int length = array.length();
      return new Form.Repeated(
          null, length, element(array.element(), length, member, scope, context));
    }
    Scope inner = scope.inner();
    TypeName content = type;
    Presence presence = null;
    if (type instanceof TypeName.Opt opt) {
      inner.add(
          "present",
          new Form.Leaf(Scalar.BIT, false, Privacy.PUBLIC, Meaning.PLAIN),
          null,
          false,
          place);
      presence = inner.resolve(new Condition.Compare("present", false, null, null, place));
      content = opt.element();
    }
    if (!(content instanceof TypeName.Named named)) {
      Form value = form(content, member, inner, context.deeper(context.file, 1, place));
      inner.add("value", value, presence, false, place);
      return inner.toForm(Privacy.PUBLIC, Meaning.PLAIN);
    }
    if (member.preset() != null) {
      throw member
          .preset()
          .place()
          .error("a record has no default. Give one to each of its fields.");
    }
    // What masks and redacts goes by the values, so they take the record's privacy.
    Context marked =
        new Context(context.file, context.depth, context.copies, privacyOf(member, context));
    inline(layouts.record(named, context.file), named.place(), inner, presence, marked);
    return inner.toForm(Privacy.PUBLIC, meaningOf(member));
  }

  private Form element(TypeName type, int times, Member member, Scope scope, Context context) {
    Form element = form(type, member, scope, context.deeper(context.file, times, member.place()));
    if (mayBeEmpty(element)) {
      // A count of a million would then cost time and memory, but no bits.
      throw member.place().error("each element of a list needs a field that is always there.");
    }
    return element;
  }

  private static boolean mayBeEmpty(Form form) {
    return form instanceof RecordForm record
        && record.fields().stream()
            .allMatch(
                field ->
                    !field.presence().equals(Presence.Fixed.ALWAYS)
                        || field.isSpare()
                        || mayBeEmpty(field.form()));
  }

  private Form leaf(Scalar scalar, Member member, Context context) {
    values += context.copies;
    if (values > MAX_VALUES) {
      throw tooLarge(member.place(), MAX_VALUES + " values");
    }
    Privacy privacy = privacyOf(member, context);
    boolean mayBeAnything =
        (scalar == Scalar.STR || scalar == Scalar.BLOB)
            && !layouts.isBuiltIn(context.file)
            && !member.marks().contains(Mark.PUBLIC);
    return new Form.Leaf(
        scalar,
        member.preset() == null ? scalar.zero : member.preset().as(scalar),
        privacy == Privacy.PUBLIC && mayBeAnything ? Privacy.PERSONAL : privacy,
        meaningOf(member));
  }

  private static Privacy privacyOf(Member member, Context context) {
    Privacy privacy = context.privacy;
    for (Mark mark : member.marks()) {
      privacy = mark.privacy.compareTo(privacy) > 0 ? mark.privacy : privacy;
    }
    return privacy;
  }

  private static Meaning meaningOf(Member member) {
    Meaning meaning = Meaning.PLAIN;
    for (Mark mark : member.marks()) {
      meaning = mark.meaning == Meaning.PLAIN ? meaning : mark.meaning;
    }
    return meaning;
  }

  private static LayoutException tooLarge(Place place, String limit) {
    return place.error(
        "with its records and arrays, the command passes the limit of " + limit + ".");
  }
}
