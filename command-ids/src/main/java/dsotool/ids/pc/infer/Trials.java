package dsotool.ids.pc.infer;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import java.util.Set;
import java.util.HashMap;
import java.util.stream.Collectors;
import java.util.Random;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.function.Predicate;
import java.util.List;
import dsotool.ids.pc.decoder.Runner;
import java.util.Map;
import java.util.LinkedHashMap;
import java.util.HashSet;
import dsotool.ids.pc.decoder.Read;
import java.util.Optional;

import dsotool.ids.pc.decoder.Run;

/**
 * Runs one command's decoder. A read that is given no value gets the usual one for its place in the
 * code: zero, or what had to be found because zero was refused.
 */
final class Trials {
  private static final int MAX_RUNS = 40_000;
  private static final long MAX_STEPS = 100_000_000;
  private static final int MAX_REPAIRS = 64;
  private static final int RANDOM_REPAIRS = 64;
  private static final long GUID_BYTES = 16;

  private final Runner runner;
  private final long vtable;
  private final long lastStep;
  private final Map<Long, Long> usual = new HashMap<>();

  /** Places whose usual value has been part of an accepted run, and so never changes. */
  private final Set<Long> settled = new HashSet<>();

  private final Set<Long> paths = new HashSet<>();
  private final Set<Run.Branch> taken = new HashSet<>();
  private int runs;

  Trials(Runner runner, long vtable) {
    this.runner = runner;
    this.vtable = vtable;
    lastStep = runner.steps() + MAX_STEPS;
  }

  /** With these first values, and the usual ones after them. */
  Run run(long[] values) {
    Run run = runWithGlobals(values, 0);
    long sites = 0;
    for (Read read : run.reads()) {
      sites = 31 * sites + read.site();
    }
    if (run.isAccepted() && paths.add(run.decisions().path() + sites + run.branches().hashCode())) {
      taken.addAll(run.branches());
    }
    return run;
  }

  /** See {@link dsotool.ids.pc.cpu.Ram#reset}. */
  Run runWithGlobals(long[] values, long otherGlobals) {
    if (++runs > MAX_RUNS || runner.steps() > lastStep) {
      throw new Unresolved("it has too many cases to try within the limit");
    }
    return runner.run(vtable, (index, site) -> index < values.length ? values[index] : usual.getOrDefault(site, 0L), otherGlobals);
  }

  /** The same as {@link #run}, but it looks for usual values that get the rest accepted. */
  Run complete(long[] values) {
    Run run = run(values);
    for (int round = 0; round < MAX_REPAIRS && !run.isAccepted(); round++) {
      Run better = repaired(values, run);
      if (better == null) {
        break;
      }
      run = better;
    }
    if (run.isAccepted()) {
      run.reads().subList(Math.min(values.length, run.size()), run.size()).forEach(read -> settled.add(read.site()));
    }
    usual.keySet().retainAll(settled);
    return run;
  }

  /** The first call that can reach a read and has been in no accepted run. */
  Optional<Long> missedCall() {
    return taken.stream().map(Run.Branch::function).distinct()
        .flatMap(function -> runner.graph().readingCallsIn(function).stream().filter(site -> !taken.contains(new Run.Branch(function, site))))
        .min(Long::compare);
  }

  /** A run that is accepted or gets further; null if there is none. The latest read is tried first. */
  private @Nullable Run repaired(long[] values, Run refused) {
    Map<Long, Probe> suspects = new LinkedHashMap<>();
    Set<Long> seen = new HashSet<>(settled);
    for (int i = refused.size() - 1; i >= values.length; i--) {
      long site = refused.read(i).site();
      Probe probe = new Probe(refused, i, this::run);
      if (seen.add(site) && probe.explore()) {
        suspects.put(site, probe);
        boolean isLast = i == refused.size() - 1;
        Run better = adopt(values, site, probe, run -> run.isAccepted() || (isLast && getsFurther(run, refused)));
        if (better != null) {
          return better;
        }
      }
    }
    Run together = suspects.size() > 1 ? repairedTogether(values, suspects, refused) : null;
    for (Map.Entry<Long, Probe> suspect : suspects.entrySet()) {
      together = together != null ? together : adopt(values, suspect.getKey(), suspect.getValue(), run -> getsFurther(run, refused));
    }
    return together;
  }

  private @Nullable Run adopt(long[] values, long site, Probe probe, Predicate<Run> isBetter) {
    Optional<Long> found = probe.runs().entrySet().stream().filter(each -> isBetter.test(each.getValue()))
        .min(Comparator.<Map.Entry<Long, Run>, Boolean>comparing(each -> !each.getValue().isAccepted()).thenComparing(Map.Entry::getKey, Long::compareUnsigned))
        .map(Map.Entry::getKey);
    found.ifPresent(value -> usual.put(site, value));
    return found.isPresent() ? run(values) : null;
  }

  /** A decoder that gathers its failures shows no progress until every one of them is mended. */
  private @Nullable Run repairedTogether(long[] values, Map<Long, Probe> suspects, Run refused) {
    Map<Long, Long> before = new HashMap<>(usual);
    Map<Long, List<Long>> choices = new LinkedHashMap<>();
    suspects.forEach((site, probe) -> choices.put(site, likelyValid(probe)));
    Random random = new Random(runs);
    Run likeliest = refused;
    for (int attempt = 0; attempt < RANDOM_REPAIRS; attempt++) {
      for (Map.Entry<Long, List<Long>> choice : choices.entrySet()) {
        List<Long> options = choice.getValue();
        boolean varies = attempt > 0 && random.nextInt(choices.size()) <= attempt / 16;
        usual.put(choice.getKey(), options.get(varies ? random.nextInt(options.size()) : 0));
      }
      Run run = run(values);
      if (run.isAccepted()) {
        return run;
      }
      likeliest = attempt == 0 ? run : likeliest;
    }
    usual.clear();
    usual.putAll(before);
    if (!getsFurther(likeliest, refused) && sitesOf(refused).containsAll(sitesOf(likeliest))) {
      return null;
    }
    // It has opened a list or an optional part, whose own values are mended next.
    choices.forEach((site, options) -> usual.put(site, options.get(0)));
    return likeliest;
  }

  /** A value for each way through the code. A way that noise does not take is the likeliest. */
  private static List<Long> likelyValid(Probe probe) {
    Set<Long> noisy = probe.noise().stream().map(value -> probe.with(value).decisions().path()).collect(Collectors.toSet());
    long guid = probe.mask() == 0xFFFF && probe.with(GUID_BYTES).decisions().path() != probe.with(GUID_BYTES + 1).decisions().path()
        && probe.with(GUID_BYTES).decisions().path() != probe.with(GUID_BYTES - 1).decisions().path() ? GUID_BYTES : 1;
    Set<Long> paths = new HashSet<>();
    return probe.runs().keySet().stream()
        .sorted(Comparator.<Long, Boolean>comparing(value -> noisy.contains(probe.with(value).decisions().path())).thenComparing(value -> value != guid).thenComparing(Long::compareUnsigned))
        .filter(value -> paths.add(probe.with(value).decisions().path()))
        .limit(6)
        .toList();
  }

  private static boolean getsFurther(Run run, Run refused) {
    return run.size() > 0 && run.size() < Runner.MAX_READS / 4 && !sitesOf(refused).contains(run.read(run.size() - 1).site());
  }

  private static Set<Long> sitesOf(Run run) { return run.reads().stream().map(Read::site).collect(Collectors.toSet()); }
}
