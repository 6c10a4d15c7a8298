package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The values of one read, in groups after which the decoder goes on alike. */
final class Choice {
  private static final int MAX_GROUPS = 24;

  /** So many comparisons fit into a condition. */
  private static final int MAX_LISTED = 12;

  private final Probe probe;
  private final int index;
  private final Set<Long> apart;
  private List<List<Long>> groups = List.of();

  /** Each value of {@code apart} gets a group of its own. */
  Choice(Probe probe, int index, Set<Long> apart) {
    this.probe = probe;
    this.index = index;
    this.apart = apart;
    apart.forEach(probe::with);
    regroup();
    if (groups.size() > 1 && probe.mask() >>> Byte.SIZE == 0) {
      LongStream.rangeClosed(0, probe.mask()).forEach(probe::with);
      regroup();
    }
    // A range shows as values whose neighbours go the same way.
    for (int tried = 0;
        tried < probe.runs().size() && groups.size() > 1 && listed().size() <= MAX_LISTED;
        regroup()) {
      tried = probe.runs().size();
      listed().forEach(value -> LongStream.of(value - 1, value + 1).forEach(probe::with));
    }
  }

  List<List<Long>> groups() {
    return groups;
  }

  Run runOf(int group) {
    return probe.with(groups.get(group).get(0));
  }

  boolean isOpen() {
    return probe.noise().stream().allMatch(value -> probe.with(value).isAccepted());
  }

  /** The test that holds for these groups, and for no other. */
  Item.Term termFor(Item field, BitSet chosen) {
    int other = otherwise();
    boolean isNegated = chosen.get(other);
    Set<Long> values = new TreeSet<>();
    for (int group = 0; group < groups.size(); group++) {
      if (chosen.get(group) != isNegated) {
        values.addAll(groups.get(group));
      }
    }
    if (values.size() > MAX_LISTED) {
      throw new Unresolved("a range or a mask of one field decides what follows");
    }
    return new Item.Term(field, values, isNegated);
  }

  /** The group of all the values that were not tried. */
  private int otherwise() {
    if (probe.mask() >>> Byte.SIZE != 0) {
      for (int group = 0; group < groups.size(); group++) {
        if (groups.get(group).contains(probe.noise().get(0))) {
          return group;
        }
      }
    }
    return IntStream.range(0, groups.size())
        .boxed()
        .max(
            Comparator.<Integer>comparingInt(group -> groups.get(group).size())
                .thenComparing(group -> !groups.get(group).contains(0L)))
        .orElseThrow();
  }

  private List<Long> listed() {
    List<Long> other = groups.get(otherwise());
    return groups.stream().filter(group -> !group.equals(other)).flatMap(List::stream).toList();
  }

  private void regroup() {
    List<List<Long>> found = new ArrayList<>();
    probe
        .runs()
        .forEach(
            (value, run) -> {
              if (run.isAccepted()) {
                found.stream()
                    .filter(
                        group ->
                            !apart.contains(value)
                                && !apart.contains(group.get(0))
                                && Shapes.sameFrom(index + 1, run, probe.with(group.get(0))))
                    .findFirst()
                    .ifPresentOrElse(
                        group -> group.add(value),
                        () -> found.add(new ArrayList<>(List.of(value))));
              }
            });
    if (found.size() > MAX_GROUPS) {
      throw new Unresolved("one field chooses among more than " + MAX_GROUPS + " forms");
    }
    groups = found;
  }
}
