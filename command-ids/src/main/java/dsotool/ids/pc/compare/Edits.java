package dsotool.ids.pc.compare;

import dsotool.ids.pc.infer.Item;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** What an {@link Alignment} changes in a known layout's forms, and the same in words. */
final class Edits {
  final IdentityHashMap<FieldForm, List<Item>> before = new IdentityHashMap<>();
  final IdentityHashMap<Form, List<Item>> atEnd = new IdentityHashMap<>();

  /** How often each is gone: more than once only from an array. */
  final IdentityHashMap<Form, Integer> removed = new IdentityHashMap<>();

  /** The new width of a value, or of a list's count. */
  final IdentityHashMap<Form, Integer> resized = new IdentityHashMap<>();

  final Map<Item, KnownField> pairs = new HashMap<>();
  final Set<String> descriptions = new LinkedHashSet<>();
  private final boolean keepsConditions;

  /** Changes nothing. */
  Edits() {
    keepsConditions = true;
  }

  /**
   * Collects an alignment's changes.
   *
   * @param keepsConditions leaves conditional fields as they are, since one condition has many
   *     forms
   */
  Edits(Alignment alignment, Form owner, boolean keepsConditions) {
    this.keepsConditions = keepsConditions;
    add(alignment, owner);
  }

  private void add(Alignment alignment, Form owner) {
    for (Alignment.Step step : alignment.steps()) {
      if (step.knownCount() == 0) {
        insert(alignment, step, owner);
      } else if (step.foundCount() == 0) {
        remove(alignment.known, step);
      } else if (step.knownCount() == step.foundCount()) {
        KnownField field = alignment.known.get(step.known());
        Item item = alignment.found.get(step.found());
        pairs.put(item, field);
        if (field.width() != item.width()) {
          resized.put(field.form(), item.width());
          descriptions.add(
              "%s%s has %d bits, not %d."
                  .formatted(
                      field.isList() ? "The count of " : "",
                      field.name(),
                      item.width(),
                      field.width()));
        }
        if (field.form() instanceof Form.Repeated list) {
          add(alignment.inside(step), list.element());
        }
      }
    }
  }

  private void insert(Alignment alignment, Alignment.Step step, Form owner) {
    List<Item> found = alignment.found;
    int end = step.found() + step.foundCount();
    List<Item> items =
        found.subList(step.found(), end).stream()
            .filter(item -> !keepsConditions || item.terms().isEmpty())
            .toList();
    if (items.isEmpty()) {
      return;
    }
    List<KnownField> known = alignment.known;
    known.stream()
        .skip(step.known())
        .map(KnownField::starts)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresentOrElse(
            field -> before.putIfAbsent(field, items), () -> atEnd.putIfAbsent(owner, items));
    int slack = 0;
    while (slack < Math.min(step.found(), step.known())
        && isAlike(found.get(step.found() - 1 - slack), found.get(end - 1 - slack))) {
      slack++;
    }
    String what =
        "New: " + items.stream().map(ItemTypes::describe).collect(Collectors.joining(", "));
    String place = between(known, step.known() - slack, step.known());
    descriptions.add(
        slack == 0
            ? what + " " + place + "."
            : "%s in one of %d places %s. The last was taken, after %s, so the names in that span may be shifted. %s"
                .formatted(
                    what,
                    slack + 1,
                    place,
                    known.get(step.known() - 1).name(),
                    evidenceOf(found.subList(step.found() - slack, end))));
  }

  private void remove(List<KnownField> known, Alignment.Step step) {
    int end = step.known() + step.knownCount();
    List<KnownField> gone =
        known.subList(step.known(), end).stream()
            .filter(field -> !keepsConditions || !field.isConditional())
            .toList();
    if (gone.isEmpty()) {
      return;
    }
    gone.forEach(field -> removed.merge(field.form(), 1, Integer::sum));
    int slack = 0;
    while (slack < step.known()
        && known.get(step.known() - 1 - slack).looksLike(known.get(end - 1 - slack))) {
      slack++;
    }
    descriptions.add(
        slack == 0
            ? "Gone: " + namesOf(gone) + "."
            : "Gone: %d of %s, which look alike. The last was taken: %s."
                .formatted(
                    gone.size(), namesOf(known.subList(step.known() - slack, end)), namesOf(gone)));
  }

  private boolean isAlike(Item earlier, Item later) {
    KnownField field = pairs.get(earlier);
    return field != null
        && field.part() != KnownField.Part.ACTOR
        && earlier.hasShapeOf(later)
        && earlier.terms().equals(later.terms());
  }

  private static String between(List<KnownField> known, int first, int next) {
    String left = first == 0 ? "the start" : known.get(first - 1).name();
    return "between "
        + left
        + " and "
        + (next == known.size() || known.get(next).part() == KnownField.Part.ACTOR
            ? "the end"
            : known.get(next).name());
  }

  /** A member that breaks the rising order, or a reader of its own, may be the new one. */
  private static String evidenceOf(List<Item> span) {
    return "Its values go to "
        + span.stream()
            .map(
                item ->
                    item.read().member() < 0 ? "a local" : "+0x%x".formatted(item.read().member()))
            .collect(Collectors.joining(", "))
        + ", read by "
        + span.stream()
            .map(item -> "0x%x".formatted(item.read().function()))
            .collect(Collectors.joining(", "))
        + ".";
  }

  private static String namesOf(List<KnownField> fields) {
    return fields.stream().map(KnownField::name).distinct().collect(Collectors.joining(", "));
  }
}
