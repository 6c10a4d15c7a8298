package dsotool.protocol.pc.layout;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The fields of a record that is being expanded, which its conditions may name. */
final class Scope {
  private record Defined(FieldForm field, boolean isConditional) {}

  private final @Nullable Scope enclosing;
  private final Map<String, Boolean> switches;
  private final boolean mayLackFields;
  private final List<FieldForm> fields = new ArrayList<>();
  private final Map<String, Integer> slots = new HashMap<>();
  private final Map<String, Defined> defined = new HashMap<>();

  /** {@code mayLackFields} is for a record by itself, whose user will have the fields it names. */
  Scope(Map<String, Boolean> switches, boolean mayLackFields) {
    this(null, switches, mayLackFields);
  }

  private Scope(@Nullable Scope enclosing, Map<String, Boolean> switches, boolean mayLackFields) {
    this.enclosing = enclosing;
    this.switches = switches;
    this.mayLackFields = mayLackFields;
  }

  Scope inner() {
    return new Scope(this, switches, mayLackFields);
  }

  boolean has(String name) {
    return slots.containsKey(name);
  }

  /** {@code presence} is null for a field that has no condition. */
  void add(String name, Form form, @Nullable Presence presence, boolean isSpare, Place place) {
    Defined earlier = defined.get(name);
    if (earlier != null && !(earlier.isConditional && presence != null)) {
      throw place.error(
          "there is a field " + name + " already. Two may share a name only if each has an 'if'.");
    }
    slots.putIfAbsent(name, slots.size());
    FieldForm field =
        new FieldForm(
            name,
            requireNonNull(slots.get(name)),
            form,
            presence != null ? presence : Presence.Fixed.ALWAYS,
            isSpare);
    defined.put(name, new Defined(field, presence != null));
    if (!field.presence().equals(Presence.Fixed.NEVER)) {
      fields.add(field);
    }
  }

  RecordForm toForm(Privacy privacy, Meaning meaning) {
    return new RecordForm(fields, slots, privacy, meaning);
  }

  Presence resolve(Condition condition) {
    if (condition instanceof Condition.And and) {
      return resolve(and.left()).and(resolve(and.right()));
    }
    if (condition instanceof Condition.Or or) {
      return resolve(or.left()).or(resolve(or.right()));
    }
    if (condition instanceof Condition.Not not) {
      return resolve(not.inner()).negated();
    }
    if (condition instanceof Condition.Switch named) {
      Boolean on = switches.get(named.name());
      if (on == null) {
        throw named
            .place()
            .error(
                "a condition cannot name @%s, only @%s."
                    .formatted(named.name(), String.join(", @", new TreeSet<>(switches.keySet()))));
      }
      return new Presence.Fixed(on);
    }
    Condition.Compare compare = (Condition.Compare) condition;
    Presence equal = equality(compare);
    return compare.equal() ? equal : equal.negated();
  }

  private Presence equality(Condition.Compare compare) {
    Presence.Earlier field = earlier(compare.field(), 0, compare.place());
    Presence.Earlier other =
        compare.other() == null ? field : earlier(compare.other(), 0, compare.place());
    if (field == null || other == null) {
      return Presence.Fixed.ALWAYS;
    }
    Scalar scalar = field.scalar();
    if (compare.other() == null) {
      return new Presence.Is(
          field, compare.literal() == null ? scalar.zero : compare.literal().as(scalar));
    }
    if (scalar != other.scalar() && !(scalar.isWholeNumber() && other.scalar().isWholeNumber())) {
      throw compare.place().error("these two fields are of different kinds.");
    }
    return new Presence.Same(field, other);
  }

  private Presence.@Nullable Earlier earlier(String name, int levelsUp, Place place) {
    List<String> steps = List.of(name.split("\\.", -1));
    Defined first = defined.get(steps.get(0));
    if (first == null) {
      if (enclosing == null && !mayLackFields) {
        throw place.error("no earlier field is called " + steps.get(0) + ".");
      }
      return enclosing == null ? null : enclosing.earlier(name, levelsUp + 1, place);
    }
    List<FieldForm> path = new ArrayList<>(List.of(first.field));
    for (String step : steps.subList(1, steps.size())) {
      FieldForm outer = path.get(path.size() - 1);
      path.add(
          (outer.form() instanceof RecordForm record ? record.fields() : List.<FieldForm>of())
              .stream()
                  .filter(
                      each ->
                          each.name().equals(step) && each.presence().equals(Presence.Fixed.ALWAYS))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          place.error(
                              outer.name() + " has no field " + step + " that is always there.")));
    }
    if (!(path.get(path.size() - 1).form() instanceof Form.Leaf leaf)) {
      throw place.error(name + " is a list or a record, and a condition needs one value.");
    }
    return new Presence.Earlier(levelsUp, List.copyOf(path), leaf.scalar());
  }
}
