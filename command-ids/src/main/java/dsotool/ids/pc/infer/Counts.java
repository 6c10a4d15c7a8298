package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells whether a read is a count: of elements that are read one by one, or all at once. */
final class Counts {
  private static final int MAX_BULK = 4096;

  /**
   * A list whose elements are read one by one.
   *
   * @param first an accepted count above zero
   * @param elementReads in each element, with the usual values
   * @param rest the reads after the last element
   */
  record Loop(long first, int elementReads, int rest, List<Long> accepted) {}

  /** A list that is read at once, such as a string. */
  record Bulk(int elementWidth, int rest, List<Long> accepted, Read sample) {}

  private Counts() {}

  /** Null unless the next read is as wide as the value says, and nothing else changes with it. */
  static @Nullable Bulk bulk(Probe probe, int index) {
    Map.Entry<Long, Run> sample =
        accepted(probe)
            .filter(each -> each.getKey() > 0 && each.getValue().size() > index + 1)
            .findFirst()
            .orElse(null);
    if (sample == null || sample.getKey() > MAX_BULK) {
      return null;
    }
    Run run = sample.getValue();
    int elementWidth = (int) (run.read(index + 1).width() / sample.getKey());
    int rest = run.size() - index - 2;
    boolean fits =
        accepted(probe)
            .allMatch(
                each -> {
                  Run other = each.getValue();
                  boolean isEmpty = each.getKey() == 0;
                  return other.size() == index + (isEmpty ? 1 : 2) + rest
                      && Shapes.sharedTail(run, other, false) >= rest
                      && (isEmpty || other.read(index + 1).width() == elementWidth * each.getKey());
                });
    List<Long> lengths = accepted(probe).map(Map.Entry::getKey).toList();
    // A GUID's length is always 16.
    boolean isProved =
        lengths.size() > 1
            || (probe.mask() == 0xFFFF && elementWidth == Byte.SIZE && sample.getKey() == 16);
    if (!fits || !isProved || elementWidth == 0) {
      return null;
    }
    return new Bulk(elementWidth, rest, lengths, run.read(index + 1));
  }

  /** Null unless each of three steps puts one more copy of the same reads right after the value. */
  static @Nullable Loop loop(Probe probe, int index) {
    long least =
        accepted(probe).mapToLong(Map.Entry::getKey).filter(count -> count >= 0).min().orElse(0);
    List<Run> runs =
        LongStream.range(least, least + 4)
            .mapToObj(probe::with)
            .takeWhile(Run::isAccepted)
            .toList();
    // Two steps are enough if the code is seen to go round: a dictionary may refuse a third key.
    if (runs.size() < 2
        || (runs.size() == 2
            && !repeatsMore(probe.with(least + 2), runs.get(0))
            && !repeatsMore(runs.get(1), runs.get(0)))) {
      return null;
    }
    int each = runs.get(1).size() - runs.get(0).size();
    long rest = runs.get(0).size() - index - 1 - least * each;
    Run longest = runs.get(runs.size() - 1);
    if (each <= 0 || rest < 0 || longest.size() != runs.get(0).size() + (runs.size() - 1) * each) {
      return null;
    }
    for (int i = 1; i < runs.size(); i++) {
      Run run = runs.get(i);
      if (run.size() != runs.get(i - 1).size() + each
          || Shapes.sharedTail(run, runs.get(i - 1), false) < run.size() - index - 1 - each) {
        throw new Unresolved("a count does not stand right before one run of like elements");
      }
    }
    if (least == 0
        && rest > 0
        && runs.get(0).read(index + 1).site() == longest.read(index + 1).site()) {
      throw new Unresolved("a count does not stand right before its elements");
    }
    requireOneLoop(longest.reads().subList(index + 1, longest.size() - (int) rest), each);
    return new Loop(
        Math.max(1, least),
        each,
        (int) rest,
        LongStream.range(least, least + Math.max(3, runs.size())).boxed().toList());
  }

  /** A list whose second element could not be made valid would pass for an optional part. */
  static void requireNoRefusedLoop(Probe probe) {
    for (long count = 2; count <= 3; count++) {
      Run run = probe.with(count);
      if (!run.isAccepted()
          && probe.with(count - 1).isAccepted()
          && accepted(probe).allMatch(each -> repeatsMore(run, each.getValue()))) {
        throw new Unresolved("no list of " + count + " elements was found that it accepts");
      }
    }
  }

  /** Whether a run read at some place more than once, and more often than the other. */
  private static boolean repeatsMore(Run run, Run other) {
    Map<Long, Long> others = usesOfSites(other);
    return usesOfSites(run).entrySet().stream()
        .anyMatch(each -> each.getValue() > others.getOrDefault(each.getKey(), 1L));
  }

  private static Map<Long, Long> usesOfSites(Run run) {
    return run.reads().stream().collect(Collectors.groupingBy(Read::site, Collectors.counting()));
  }

  /** Two loops over equally wide values look like one, but each place moves within the element. */
  private static void requireOneLoop(List<Read> reads, int each) {
    Map<Long, BitSet> places = new HashMap<>();
    for (int start = 0; start < reads.size(); start += each) {
      Map<Long, BitSet> here = new HashMap<>();
      for (int i = 0; i < each; i++) {
        here.computeIfAbsent(reads.get(start + i).site(), site -> new BitSet()).set(i);
      }
      here.forEach(
          (site, positions) -> {
            if (!places.computeIfAbsent(site, unused -> positions).equals(positions)) {
              throw new Unresolved("one count serves two runs of values");
            }
          });
    }
  }

  private static Stream<Map.Entry<Long, Run>> accepted(Probe probe) {
    return probe.runs().entrySet().stream().filter(each -> each.getValue().isAccepted());
  }
}
