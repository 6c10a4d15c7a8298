package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Runner;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs one command's decoder. A read that is given no value gets the usual one for its place in the
 * code: zero, or what had to be found because zero was refused.
 */
final class Trials {
  private static final int MAX_RUNS = 40_000;
  private static final long MAX_STEPS = 100_000_000;

  /** Of reads, calls and decisions in all runs, which bounds the memory that they take. */
  private static final int MAX_NOTED = 5_000_000;

  private static final int MAX_REPAIRS = 64;

  private final Runner runner;
  private final long vtable;
  private final long lastStep;

  /** Places whose usual value has been part of an accepted run, and so never changes. */
  final Set<Long> settled = new HashSet<>();

  /** By place, where it is not zero. */
  final Map<Long, Long> usual = new HashMap<>();

  /** Places whose value goes up by one each time, because the decoder refuses two equal keys. */
  final Set<Long> rising = new HashSet<>();

  private final Set<Long> emptySites = new HashSet<>();
  private final Set<Long> fullSites = new HashSet<>();

  /** Functions that have returned zero in an accepted run, and so return no verdict. */
  private final Set<Long> silent = new HashSet<>();

  private final Set<Long> paths = new HashSet<>();
  private final Set<Run.Branch> taken = new HashSet<>();
  private int runs;
  private int noted;

  Trials(Runner runner, long vtable) {
    this.runner = runner;
    this.vtable = vtable;
    lastStep = runner.steps() + MAX_STEPS;
  }

  /** With these first values, and the usual ones after them. */
  Run run(long[] values) {
    Run run = runWithGlobals(values, 0);
    emptySites.addAll(run.isAccepted() ? run.emptySites() : List.of());
    long sites = 0;
    for (Read read : run.reads()) {
      sites = 31 * sites + read.site();
    }
    if (run.isAccepted() && paths.add(run.decisions().path() + sites + run.branches().hashCode())) {
      taken.addAll(run.branches());
      run.reads().forEach(read -> fullSites.add(read.site()));
      run.failures().forEach(failure -> silent.add(failure.function()));
    }
    return run;
  }

  /** See {@link dsotool.ids.pc.cpu.Ram#reset}. */
  Run runWithGlobals(long[] values, long otherGlobals) {
    if (++runs > MAX_RUNS || noted > MAX_NOTED || runner.steps() > lastStep) {
      throw new Unresolved("it has too many cases to try within the limit");
    }
    Map<Long, Long> uses = new HashMap<>();
    Run run =
        runner.run(
            vtable,
            (index, site) -> {
              long step = rising.contains(site) ? uses.merge(site, 1L, Long::sum) - 1 : 0;
              return index < values.length ? values[index] : usual.getOrDefault(site, 0L) + step;
            },
            otherGlobals);
    noted += run.size() + run.branches().size() + run.failures().size() + run.decisions().size();
    return run;
  }

  /** The same as {@link #run}, but it looks for usual values that get the rest accepted. */
  Run complete(long[] values) {
    Set<Long> risingBefore = Set.copyOf(rising);
    Run run = run(values);
    for (int round = 0; round < MAX_REPAIRS && !run.isAccepted(); round++) {
      Run better = new Repair(this, values, run).attempt();
      if (better == null) {
        break;
      }
      run = better;
    }
    if (run.isAccepted()) {
      run.reads()
          .subList(Math.min(values.length, run.size()), run.size())
          .forEach(read -> settled.add(read.site()));
    }
    usual.keySet().retainAll(settled);
    if (!run.isAccepted()) {
      rising.retainAll(risingBefore);
    }
    return run;
  }

  /** How many reads were made before the first sign of a refusal. */
  int readsBeforeFailure(Run run) {
    return run.failures().stream()
        .filter(failure -> !silent.contains(failure.function()))
        .mapToInt(Run.Failure::reads)
        .findFirst()
        .orElse(run.size());
  }

  /** Whether some read has only ever been of no bits, as when a constructor would set its width. */
  boolean hasEmptyRead() {
    return !fullSites.containsAll(emptySites);
  }

  /** The first call that can reach a read and has been in no accepted run. */
  Optional<Long> missedCall() {
    return taken.stream()
        .map(Run.Branch::function)
        .distinct()
        .flatMap(
            function ->
                runner.graph().readingCallsIn(function).stream()
                    .filter(site -> !taken.contains(new Run.Branch(function, site))))
        .min(Long::compare);
  }
}
