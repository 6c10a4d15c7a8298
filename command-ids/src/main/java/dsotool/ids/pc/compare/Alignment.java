package dsotool.ids.pc.compare;

import dsotool.ids.pc.infer.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fewest insertions and deletions that turn known fields into recovered ones. Where several
 * places are equally good, it takes the last.
 */
final class Alignment {
  /** Of one value that is new or gone. */
  static final int EDIT = 10;

  private static final int RESIZE = 15;
  private static final int OTHER_CONDITION = 2;
  private static final int IMPOSSIBLE = 1_000_000;

  /**
   * So many known fields stand for so many recovered ones. None on one side is a change.
   *
   * @param known the index of the first
   * @param found the index of the first
   */
  record Step(int known, int knownCount, int found, int foundCount, int cost) {}

  final List<KnownField> known;
  final List<Item> found;
  private final @Nullable Item actor;
  private final int[][] costs;

  Alignment(List<KnownField> known, List<Item> found, @Nullable Item actor) {

    this.known = known;
    this.found = found;
    this.actor = actor;
    costs = new int[known.size() + 1][found.size() + 1];
    for (int i = known.size(); i >= 0; i--) {
      for (int j = found.size(); j >= 0; j--) {
        costs[i][j] = i == known.size() && j == found.size() ? 0 : totalAfter(bestAt(i, j));
      }
    }
  }

  int cost() {
    return costs[0][0];
  }

  /** Insertions that follow each other are one step, and so are deletions. */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (int i = 0, j = 0; i < known.size() || j < found.size(); ) {
      Step step = bestAt(i, j);
      i += step.knownCount;
      j += step.foundCount;
      Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
      if (last != null
          && (last.knownCount + step.knownCount == 0 || last.foundCount + step.foundCount == 0)) {
        steps.remove(steps.size() - 1);
        step =
            new Step(
                last.known,
                last.knownCount + step.knownCount,
                last.found,
                last.foundCount + step.foundCount,
                last.cost + step.cost);
      }
      steps.add(step);
    }
    return steps;
  }

  /** Of two lists that a step has paired. */
  Alignment inside(Step step) {
    return new Alignment(known.get(step.known).element(), found.get(step.found).element(), null);
  }

  /** The first of equals wins, and a pair comes first. */
  private Step bestAt(int i, int j) {
    List<Step> options = new ArrayList<>(4);
    if (i < known.size() && j < found.size()) {
      options.add(new Step(i, 1, j, 1, costOfPair(known.get(i), found.get(j))));
      addUneven(i, j, options);
    }
    if (j < found.size()) {
      options.add(new Step(i, 0, j, 1, EDIT * sizeOf(found.get(j))));
    }
    if (i < known.size()) {
      // A vector does not lose an axis.
      boolean isAxis = known.get(i).path().size() > 1 && known.get(i).name().matches(".*\\.[xyzw]");
      options.add(new Step(i, 1, j, 0, EDIT * sizeOf(known.get(i)) + (isAxis ? 1 : 0)));
    }
    return Collections.min(options, Comparator.comparingInt(this::totalAfter));
  }

  private int totalAfter(Step step) {
    return step.cost + costs[step.known + step.knownCount][step.found + step.foundCount];
  }

  private int costOfPair(KnownField field, Item item) {
    KnownField.Part part =
        item.equals(actor)
            ? KnownField.Part.ACTOR
            : item.read().inTrailer() ? KnownField.Part.SUFFIX : KnownField.Part.BODY;
    if (field.part() != part) {
      return IMPOSSIBLE;
    }
    int cost = field.isConditional() == item.terms().isEmpty() ? OTHER_CONDITION : 0;
    if (field.isText()) {
      return item.isText() ? cost : IMPOSSIBLE;
    }
    if (field.isList() != item.isList()) {
      return IMPOSSIBLE;
    }
    if (field.isList()) {
      return cost
          + (field.width() == item.width() ? 0 : RESIZE)
          + new Alignment(field.element(), item.element(), null).cost();
    }
    // A narrower field might not hold what the server has for it.
    boolean isWidened =
        field.width() >= Byte.SIZE
            && item.width() > field.width()
            && item.width() <= Long.SIZE
            && Integer.bitCount(item.width()) == 1;
    return field.width() == item.width() ? cost : isWidened ? cost + RESIZE : IMPOSSIBLE;
  }

  /** A vector may be read at once, a u64 in halves, and a GUID without a look at its length. */
  private void addUneven(int i, int j, List<Step> options) {
    Item item = found.get(j);
    KnownField field = known.get(i);
    if (!item.isList() && item.width() >= Short.SIZE) {
      int count = 0;
      int width = 0;
      for (;
          width < item.width() && i + count < known.size() && isValue(known.get(i + count));
          count++) {
        width += known.get(i + count).width();
      }
      if (count > 1
          && width == item.width()
          && (width >= Long.SIZE || field.width() == Byte.SIZE)) {
        options.add(new Step(i, count, j, 1, 1));
      }
    }
    if (j + 1 < found.size() && !item.isList() && !found.get(j + 1).isList()) {
      int next = found.get(j + 1).width();
      if (field.isText()
          ? item.width() == Short.SIZE && next == 128
          : isValue(field)
              && field.width() == Long.SIZE
              && item.width() == Integer.SIZE
              && next == Integer.SIZE) {
        options.add(new Step(i, 1, j, 2, 1));
      }
    }
  }

  private static boolean isValue(KnownField field) {
    return !field.isList() && !field.isText() && field.part() != KnownField.Part.ACTOR;
  }

  static int sizeOf(KnownField field) {
    return 1 + field.element().stream().mapToInt(Alignment::sizeOf).sum();
  }

  private static int sizeOf(Item item) {
    return item.isText() ? 1 : 1 + item.element().stream().mapToInt(Alignment::sizeOf).sum();
  }
}
