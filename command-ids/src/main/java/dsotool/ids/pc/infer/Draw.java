package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Runner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A random message, as the reads that some items say it takes. */
public final class Draw {
  private static final int MAX_READS = Runner.MAX_READS / 2;
  private static final int LONG_LIST = 40;
  private static final int GUID_BITS = 128;

  /** One read. {@code item} is null for the elements of a list that is read at once. */
  public record Step(int width, long value, @Nullable Item item) {}

  private final Random random;
  private final boolean hasLongLists;
  private final Map<Item, Long> latest = new HashMap<>();
  private final List<Step> steps = new ArrayList<>();

  /** Each way of a choice is equally likely. Long lists reach the body of an unrolled loop. */
  public Draw(List<Item> items, Random random, boolean hasLongLists) {
    this.random = random;
    this.hasLongLists = hasLongLists;
    addAll(items);
  }

  public List<Step> steps() {
    return steps;
  }

  long[] values() {
    return steps.stream().mapToLong(Step::value).toArray();
  }

  /** The index of the first read that a run made otherwise; -1 if it made none so. */
  int departureOf(Run run) {
    for (int i = 0; i < run.size(); i++) {
      if (i == steps.size() || run.read(i).width() != steps.get(i).width) {
        return i;
      }
    }
    return run.isAccepted() && run.size() < steps.size() ? run.size() : -1;
  }

  private void addAll(List<Item> items) {
    items.forEach(latest::remove);
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      if (item.terms.stream()
          .allMatch(term -> term.holdsFor(latest.getOrDefault(term.field(), 0L)))) {
        // A GUID's reader may take no notice of its length, which is 16 all the same.
        boolean isGuid =
            item.width() == Short.SIZE
                && !item.isList()
                && item.isOpen
                && i + 1 < items.size()
                && items.get(i + 1).width() == GUID_BITS;
        add(item, isGuid ? GUID_BITS / Byte.SIZE : valueOf(item));
      }
    }
  }

  private void add(Item item, long value) {
    latest.put(item, value);
    steps.add(new Step(item.width(), value, item));
    if (item.isBulk && value > 0) {
      steps.add(
          new Step(
              (int) value * item.element().get(0).width(),
              0x6161_6161_6161_6161L + (random.nextLong() & 0x0F0F_0F0F_0F0F_0F0FL),
              null));
    } else if (item.isList()) {
      LongStream.range(0, value).forEach(each -> addAll(item.element()));
    }
  }

  private long valueOf(Item item) {
    List<Long> group = item.groups.get(random.nextInt(item.groups.size()));
    long tried = group.get(random.nextInt(group.size()));
    if (item.isList() && !item.isBulk) {
      boolean isLong = hasLongLists && steps.size() < MAX_READS / 8 && random.nextInt(3) == 0;
      return steps.size() > MAX_READS
          ? group.get(0)
          : isLong ? tried + random.nextInt(LONG_LIST >> random.nextInt(3)) : tried;
    }
    if (!item.isOpen
        || item.isBulk
        || item.width() == 1
        || random.nextInt(item.groups.size() > 1 ? 4 : 2) > 0) {
      return tried;
    }
    // Of any size, so that a range is met as well as a constant.
    return (random.nextLong()
            >> (Long.SIZE - 1 - random.nextInt(Math.min(Long.SIZE, item.width()))))
        & Read.maskOf(item.width());
  }
}
