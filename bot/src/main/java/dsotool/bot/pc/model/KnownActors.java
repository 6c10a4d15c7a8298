package dsotool.bot.pc.model;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The known actors by slot. A load test looks up a million a second, so these are plain arrays. */
final class KnownActors extends AbstractList<KnownActor> implements RandomAccess {
  private char[] slots = new char[16];
  private KnownActor[] figures = new KnownActor[16];
  private int count;

  @Override
  public KnownActor get(int index) {
    return figures[Objects.checkIndex(index, count)];
  }

  @Override
  public int size() {
    return count;
  }

  /** Whoever holds the slot of this id, which is its low half. */
  @Nullable KnownActor inSlotOf(int id) {
    int at = search(id);
    return at < 0 ? null : figures[at];
  }

  /** Its slot must be free. */
  void enter(KnownActor figure) {
    if (count == slots.length) {
      slots = Arrays.copyOf(slots, 2 * count);
      figures = Arrays.copyOf(figures, 2 * count);
    }
    int at = ~search(figure.id());
    shift(at, at + 1);
    slots[at] = (char) figure.id();
    figures[at] = figure;
  }

  void discard(KnownActor figure) {
    int at = search(figure.id());
    shift(at + 1, at);
  }

  private int search(int id) {
    return Arrays.binarySearch(slots, 0, count, (char) id);
  }

  private void shift(int from, int to) {
    System.arraycopy(slots, from, slots, to, count - from);
    System.arraycopy(figures, from, figures, to, count - from);
    count += to - from;
  }
}
