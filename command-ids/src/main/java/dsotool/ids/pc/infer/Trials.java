package dsotool.ids.pc.infer;

import dsotool.ids.pc.decoder.Read;
import dsotool.ids.pc.decoder.Run;
import dsotool.ids.pc.decoder.Runner;
import dsotool.ids.pc.decoder.Unresolved;
import java.util.HashMap;
import java.util.HashSet;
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
  private static final int MAX_REPAIRS = 64;

  private final Runner runner;
  private final long vtable;
  private final long lastStep;

  /** Places whose usual value has been part of an accepted run, and so never changes. */
  final Set<Long> settled = new HashSet<>();

  /** By place, where it is not zero. */
  final Map<Long, Long> usual = new HashMap<>();

  /** Functions that have returned zero in an accepted run, and so return no verdict. */
  private final Set<Long> silent = new HashSet<>();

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
      run.failures().forEach(failure -> silent.add(failure.function()));
    }
    return run;
  }

  /** See {@link dsotool.ids.pc.cpu.Ram#reset}. */
  Run runWithGlobals(long[] values, long otherGlobals) {
    if (++runs > MAX_RUNS || runner.steps() > lastStep) {
      throw new Unresolved("it has too many cases to try within the limit");
    }
    return runner.run(
        vtable,
        (index, site) -> index < values.length ? values[index] : usual.getOrDefault(site, 0L),
        otherGlobals);
  }

  /** The same as {@link #run}, but it looks for usual values that get the rest accepted. */
  Run complete(long[] values) {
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
