package dsotool.ids.pc.testing;

import static java.util.stream.Collectors.joining;

import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.protocol.pc.layout.Scalar;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives each field of a layout a reader, and writes a C++ class for each record that it meets. */
final class FormReaders {
  private static final int CLIENT_LIMIT = 1_000_000;

  private final Dealer dealer;
  private final StringBuilder source;
  private final boolean strict;
  private final LeafReaders leaves;
  private final FunctionBodies bodies;

  /** The names that conditions use, whose values must be kept as they are. */
  private final Set<String> tested = new HashSet<>();

  /** Records without conditions, so that commands share their readers. */
  private final Map<String, Reader> shared = new HashMap<>();

  private int names;

  /** Only {@code strict} readers refuse a value that the layout can hold. */
  FormReaders(Dealer dealer, StringBuilder source, boolean strict) {
    this.dealer = dealer;
    this.source = source;
    this.strict = strict;
    leaves = new LeafReaders(dealer);
    bodies = new FunctionBodies(dealer);
  }

  RecordScope command(RecordForm form) {
    noteTested(form);
    return fill(new RecordScope(null), form);
  }

  private RecordScope fill(RecordScope scope, RecordForm form) {
    for (FieldForm field : form.fields()) {
      boolean always = field.presence().equals(Presence.Fixed.ALWAYS);
      if (field.isSpare() || field.presence().equals(Presence.Fixed.NEVER)) {
        continue;
      }
      boolean isTested = tested.contains(field.name());
      Reader reader = reader(field.form(), isTested, scope);
      if (!always
          && !isTested
          && field.form() instanceof RecordForm
          && dealer.deal("boxed", "in place").equals("boxed")) {
        reader = reader.within("Boxed<" + reader.code() + ">", reader.writer());
      }
      scope.members.add(
          new Member("m" + names++, field, reader, always ? null : scope.guard(field.presence())));
    }
    return scope;
  }

  private Reader reader(Form form, boolean isTested, RecordScope scope) {
    if (form instanceof Form.Leaf leaf) {
      return isTested
          ? leaves.plain(leaf.scalar())
          : strict ? leaves.strict(leaf.scalar()) : leaves.lenient(leaf.scalar());
    }
    if (form instanceof Form.Repeated repeated) {
      Scalar count = repeated.count();
      return count == null
          ? array(repeated.length(), repeated.element(), scope)
          : list(count, repeated.element(), scope);
    }
    RecordForm record = (RecordForm) form;
    if (isTested || !isFlat(record)) {
      return record(record, scope);
    }
    List<Scalar> scalars =
        record.fields().stream().map(field -> ((Form.Leaf) field.form()).scalar()).toList();
    if (scalars.stream().allMatch(Scalar.F32::equals)
        && dealer.deal("pieces", "record").equals("pieces")) {
      return new Reader(
          "FloatsInPieces<" + scalars.size() + ">",
          draw -> scalars.forEach(each -> draw.real(-500, 500)));
    }
    return shared.computeIfAbsent(
        record.fields().stream().map(FieldForm::name).toList() + " " + scalars,
        key -> record(record, scope));
  }

  private Reader record(RecordForm form, RecordScope enclosing) {
    RecordScope scope = fill(new RecordScope(enclosing), form);
    String name = (strict ? "Random" : "Known") + names++;
    String reading = bodies.reading(List.of(), scope.members, scope);
    source.append(
        "struct %s {\n  using Type = %s;\n%s  %s static bool Read(Arg a, Type &v%s) {\n%s}};\n"
            .formatted(
                name,
                name,
                bodies.declarations(scope.members),
                dealer.deal("SHARED", "SHARED", ""),
                scope.outer.stream().map(member -> ", i64 " + member.name).collect(joining()),
                reading));
    return new Reader(
        name,
        draw -> scope.members.forEach(member -> member.write(draw)),
        scope.members,
        scope.outer);
  }

  private Reader array(int length, Form form, RecordScope scope) {
    Reader element = reader(form, false, scope);
    return element.within(
        "FixedArray<%d, %s>".formatted(length, element.code()),
        draw -> {
          for (int i = 0; i < length; i++) {
            element.writer().accept(draw);
          }
        });
  }

  private Reader list(Scalar count, Form form, RecordScope scope) {
    int least = strict && dealer.deal("any", "any", "any", "not empty").equals("not empty") ? 1 : 0;
    int most =
        strict ? Integer.parseInt(dealer.deal("1000000", "1000000", "100", "5")) : CLIENT_LIMIT;
    String counter = "Count<%s, %d, %d>".formatted(count.keyword(), least, most);
    int width = LeafReaders.width(count);
    if (form instanceof RecordForm pair
        && isPair(pair)
        && dealer.deal("dictionary", "dictionary", "list").equals("dictionary")) {
      Reader key = reader(pair.fields().get(0).form(), true, scope);
      // The pair is a level of its own for the conditions within its value.
      Reader value = reader(pair.fields().get(1).form(), false, new RecordScope(scope));
      return value.within(
          "SortedDictionary<%s, %s, %s>".formatted(counter, key.code(), value.code()),
          draw ->
              draw.list(
                  width, least, most, () -> key.writer().andThen(value.writer()).accept(draw)));
    }
    Reader element = reader(form, false, scope);
    return element.within(
        "%s<%s, %s>"
            .formatted(
                dealer.deal("FilledList", "AppendedList", "ReservedList"), counter, element.code()),
        draw -> draw.list(width, least, most, () -> element.writer().accept(draw)));
  }

  private boolean isPair(RecordForm record) {
    return record.fields().size() == 2
        && record.fields().get(0).form() instanceof Form.Leaf
        && record.fields().stream().allMatch(this::isPlain);
  }

  private boolean isFlat(RecordForm record) {
    return record.fields().stream()
        .allMatch(field -> isPlain(field) && field.form() instanceof Form.Leaf);
  }

  private boolean isPlain(FieldForm field) {
    return field.presence().equals(Presence.Fixed.ALWAYS)
        && !field.isSpare()
        && !tested.contains(field.name());
  }

  private void noteTested(Form form) {
    if (form instanceof Form.Repeated repeated) {
      noteTested(repeated.element());
    } else if (form instanceof RecordForm record) {
      for (FieldForm field : record.fields()) {
        noteTested(field.presence());
        noteTested(field.form());
      }
    }
  }

  private void noteTested(Presence presence) {
    if (presence instanceof Presence.Not not) {
      noteTested(not.inner());
    } else if (presence instanceof Presence.Both both) {
      noteTested(both.left());
      noteTested(both.right());
    } else if (presence instanceof Presence.Is is) {
      is.field().path().forEach(field -> tested.add(field.name()));
    }
  }
}
