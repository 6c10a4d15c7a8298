package dsotool.ids.pc.infer;

import static java.util.Objects.requireNonNull;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Runner;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One step in the search for usual values that a decoder accepts: an enum from 1, a list that may
 * not be empty, a GUID's 16.
 */
final class Repair {
  private static final int RANDOM_TRIES = 48;
  private static final long GUID_BYTES = 16;

  private final Trials trials;
  private final long[] given;
  private final Run refused;
  private final int sound;
  private final Set<Long> sitesBeforeFailure;

  /** The places whose value the decoder looks at, the latest first. */
  private final Map<Long, Probe> suspects = new LinkedHashMap<>();

  Repair(Trials trials, long[] given, Run refused) {
    this.trials = trials;
    this.given = given;
    this.refused = refused;
    sound = trials.readsBeforeFailure(refused);
    sitesBeforeFailure = sitesOf(refused.reads().subList(0, sound));
  }

  /** Changes some usual values. Returns the run that they give, or null if nothing helps. */
  @Nullable Run attempt() {
    // What was read just before the first function failed is the likeliest cause.
    Run better =
        sound > given.length && suspect(sound - 1, run -> run.isAccepted() || getsFurther(run))
            ? adopt(refused.read(sound - 1).site(), this::getsFurther)
            : null;
    for (int i = refused.size() - 1; better == null && i >= given.length; i--) {
      better = suspect(i, Run::isAccepted) ? adopt(refused.read(i).site(), run -> false) : null;
    }
    better = better != null ? better : withRisingKey();
    return better != null || suspects.isEmpty() ? better : together();
  }

  /** A dictionary may refuse a key that it has already. */
  private @Nullable Run withRisingKey() {
    Set<Long> seen = new HashSet<>();
    Set<Long> tried = new HashSet<>(trials.rising);
    for (Read read :
        refused.reads().subList(Math.min(given.length, refused.size()), refused.size())) {
      long site = read.site();
      if (!seen.add(site) && read.width() >= Byte.SIZE && tried.add(site)) {
        trials.rising.add(site);
        Run run = trials.run(given);
        if (run.isAccepted()
            || (Shapes.startsWith(run, refused, sound)
                && trials.readsBeforeFailure(run) > sound + 1)) {
          return run;
        }
        trials.rising.remove(site);
      }
    }
    return null;
  }

  /** Whether this place is new among the suspects. A value is tried at all its reads at once. */
  private boolean suspect(int index, Predicate<Run> isEnough) {
    long site = refused.read(index).site();
    if (trials.settled.contains(site) || suspects.containsKey(site)) {
      return false;
    }
    int first =
        IntStream.rangeClosed(given.length, index)
            .filter(i -> refused.read(i).site() == site)
            .findFirst()
            .orElse(index);
    Probe probe = new Probe(refused, first, values -> runWith(Map.of(site, values[first])));
    // The least value keeps later runs short, if this is a count.
    if (isEnough.test(probe.with(1)) || probe.explore(isEnough)) {
      suspects.put(site, probe);
    }
    return suspects.containsKey(site);
  }

  /** Takes the least value that is accepted, or else the least that passes the test. */
  private @Nullable Run adopt(long site, Predicate<Run> isBetter) {
    Map.Entry<Long, Run> best =
        requireNonNull(suspects.get(site)).runs().entrySet().stream()
            .filter(each -> each.getValue().isAccepted() || isBetter.test(each.getValue()))
            .min(
                Comparator.<Map.Entry<Long, Run>, Boolean>comparing(
                        each -> !each.getValue().isAccepted())
                    .thenComparing(Map.Entry::getKey, Long::compareUnsigned))
            .orElse(null);
    if (best == null) {
      return null;
    }
    trials.usual.put(site, best.getKey());
    return best.getValue();
  }

  /** A decoder that gathers its failures shows no progress until every one of them is mended. */
  private @Nullable Run together() {
    Map<Long, List<Long>> options = new LinkedHashMap<>();
    Map<Long, Long> likeliest = new HashMap<>();
    suspects.forEach(
        (site, probe) -> {
          List<Long> values = likelyValid(probe);
          options.put(site, values);
          likeliest.put(site, values.get(0));
        });
    Run opened = runWith(likeliest);
    if (opened.isAccepted()
        || getsFurther(opened)
        || !sitesOf(refused.reads()).containsAll(sitesOf(opened.reads()))) {
      // It may have opened a list, whose own values are mended next.
      trials.usual.putAll(likeliest);
      return opened;
    }
    Random random = new Random(1);
    for (int i = 0; i < RANDOM_TRIES && options.size() > 1; i++) {
      Map<Long, Long> values = new HashMap<>(likeliest);
      int eagerness = 1 + i / 16;
      options.forEach(
          (site, each) -> {
            if (random.nextInt(options.size()) < eagerness) {
              values.put(site, each.get(random.nextInt(each.size())));
            }
          });
      Run run = runWith(values);
      if (run.isAccepted()) {
        trials.usual.putAll(values);
        return run;
      }
    }
    return suspects.keySet().stream()
        .map(site -> adopt(site, this::getsFurther))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private Run runWith(Map<Long, Long> values) {
    Map<Long, Long> before = new HashMap<>(trials.usual);
    trials.usual.putAll(values);
    Run run = trials.run(given);
    trials.usual.clear();
    trials.usual.putAll(before);
    return run;
  }

  /** A value for each way through the code. A way that noise does not take is the likeliest. */
  private static List<Long> likelyValid(Probe probe) {
    LongFunction<Long> path = value -> probe.with(value).decisions().path();
    Set<Long> noisy = probe.noise().stream().map(path::apply).collect(Collectors.toSet());
    boolean isGuid =
        probe.mask() == 0xFFFF
            && !path.apply(GUID_BYTES).equals(path.apply(GUID_BYTES + 1))
            && path.apply(GUID_BYTES - 1).equals(path.apply(GUID_BYTES + 1));
    // A flag is valid either way, and a set one would only add more to mend.
    long favourite =
        isGuid ? GUID_BYTES : probe.mask() == 1 ? probe.runs().keySet().iterator().next() : 1;
    Set<Long> paths = new HashSet<>();
    return List.copyOf(probe.runs().keySet()).stream()
        .sorted(
            Comparator.<Long, Boolean>comparing(value -> noisy.contains(path.apply(value)))
                .thenComparing(value -> value != favourite)
                .thenComparing(Long::compareUnsigned))
        .filter(value -> paths.add(path.apply(value)))
        .limit(6)
        .toList();
  }

  private boolean getsFurther(Run run) {
    int reads = trials.readsBeforeFailure(run);
    return reads > 0
        && run.size() < Runner.MAX_READS / 4
        && !sitesBeforeFailure.contains(run.read(reads - 1).site());
  }

  private static Set<Long> sitesOf(List<Read> reads) {
    return reads.stream().map(Read::site).collect(Collectors.toSet());
  }
}
