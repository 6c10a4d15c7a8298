package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Varies one read at a time, and sees what becomes of the later ones.
 *
 * <p>A place in a message is given by its tail: how many reads follow it when each has its usual
 * value. That stays the same whatever is chosen before it.
 */
final class Inference {
  private static final int MAX_DEPTH = 12;
  private static final long MAX_LENGTH = 1024;

  private record Stretch(List<Item> items, int tail) {}

  private final Trials trials;
  private final Map<Long, Set<Long>> suspects;
  private int depth;

  /**
   * Prepares one attempt.
   *
   * @param suspects places whose value is known to matter far off, with the values that do
   */
  Inference(Trials trials, Map<Long, Set<Long>> suspects) {
    this.trials = trials;
    this.suspects = suspects;
  }

  List<Item> items() {
    Run base = trials.complete(new long[0]);
    if (!base.isAccepted()) {
      throw new Unresolved("no message was found that it accepts: " + base.refusal());
    }
    return stretch(base, 0, 0, 0).items;
  }

  /**
   * The items from a read up to a tail, or further if a choice in between reaches further.
   *
   * @param floor the tail of the list element that it lies in, which nothing may pass
   */
  private Stretch stretch(Run base, int start, int tail, int floor) {
    if (++depth > MAX_DEPTH) {
      throw new Unresolved("its lists and conditions are nested deeper than " + MAX_DEPTH);
    }
    List<Item> items = new ArrayList<>();
    int left = base.size() - start;
    while (left > tail) {
      Stretch next = next(base, base.size() - left, floor);
      if (next.tail < floor || next.tail >= left) {
        throw new Unresolved("a field in a list decides what follows its element");
      }
      items.addAll(next.items);
      left = next.tail;
    }
    depth--;
    return new Stretch(items, left);
  }

  private Stretch next(Run base, int index, int floor) {
    Read read = base.read(index);
    Probe probe = new Probe(base, index, trials::complete);
    // Noise would be costly as a count, so small values go first.
    boolean mayCount =
        read.width() > 1
            && !(probe.with(3).isAccepted()
                && read.value() != 3
                && Shapes.sameFrom(index + 1, probe.with(3), base));
    Stretch counted = mayCount ? counted(probe, read, index) : null;
    if (counted != null) {
      return counted;
    }
    boolean matters = probe.explore();
    counted = matters && read.width() > 1 ? counted(probe, read, index) : null;
    if (counted != null) {
      return counted;
    }
    if (matters && read.width() > 1) {
      Counts.requireNoRefusedLoop(probe);
    }
    Choice choice = new Choice(probe, index, suspects.getOrDefault(read.site(), Set.of()));
    List<List<Long>> groups =
        matters || choice.groups().size() > 1
            ? choice.groups()
            : List.of(
                LongStream.of(0, 1, 2, 3, -1)
                    .map(value -> value & probe.mask())
                    .distinct()
                    .boxed()
                    .toList());
    Item item = new Item(read, List.of(), false, groups);
    item.isOpen = choice.isOpen();
    return groups.size() == 1
        ? new Stretch(List.of(item), base.size() - index - 1)
        : arms(item, choice, index, floor);
  }

  private @Nullable Stretch counted(Probe probe, Read read, int index) {
    LongStream.of(0, 1, 2, 3, 5).forEach(probe::with);
    Counts.Loop loop = Counts.loop(probe, index);
    if (loop != null) {
      Run run = probe.with(loop.first());
      int tail = run.size() - index - 1 - loop.elementReads();
      Item list =
          new Item(
              read, stretch(run, index + 1, tail, tail).items, false, List.of(loop.accepted()));
      list.isOpen = true;
      return new Stretch(List.of(list), loop.rest());
    }
    if (Counts.bulk(probe, index) == null) {
      return null;
    }
    probe.followHints(MAX_LENGTH, run -> false);
    Counts.Bulk bulk = Counts.bulk(probe, index);
    if (bulk == null) {
      return null;
    }
    Read sample = bulk.sample();
    Item element =
        new Item(
            new Read(
                bulk.elementWidth(),
                0,
                sample.site(),
                sample.function(),
                -1,
                0,
                sample.inTrailer()),
            List.of(),
            false,
            List.of(List.of(0L)));
    // The first few are a group by themselves, so that half of all draws are short.
    List<Long> lengths =
        bulk.accepted().stream().filter(length -> length <= MAX_LENGTH + 1).toList();
    return new Stretch(
        List.of(
            new Item(
                read,
                List.of(element),
                true,
                List.of(lengths.subList(0, Math.min(4, lengths.size())), lengths))),
        bulk.rest());
  }

  private Stretch arms(Item item, Choice choice, int index, int floor) {
    List<Run> runs = IntStream.range(0, choice.groups().size()).mapToObj(choice::runOf).toList();
    int tail = Integer.MAX_VALUE;
    for (Run run : runs) {
      if (run.size() - index - 1 < floor || Shapes.sharedTail(run, runs.get(0), false) < floor) {
        throw new Unresolved("a field in a list decides what follows its element");
      }
      tail =
          Math.min(
              tail, Math.min(run.size() - index - 1, Shapes.sharedTail(run, runs.get(0), true)));
    }
    tail = suspects.containsKey(item.read().site()) ? floor : Math.max(floor, tail);
    List<List<Item>> arms = new ArrayList<>();
    while (arms.size() < runs.size()) {
      Stretch arm = stretch(runs.get(arms.size()), index + 1, tail, floor);
      if (arm.tail < tail && !arms.isEmpty()) {
        // This arm has a choice of its own that reaches further, so all must be taken that far.
        arms.clear();
      } else {
        arms.add(arm.items);
      }
      tail = arm.tail;
    }
    List<Item> items = new ArrayList<>(List.of(item));
    items.addAll(Arms.join(arms, chosen -> choice.termFor(item, chosen)));
    return new Stretch(items, tail);
  }
}
