package dsotool.bot;

import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Steps that a bot takes one after another, each within its own time. */
public final class Script {
  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(30);

  private record Step(String purpose, Duration patience, BooleanSupplier frame) {}

  private final Deque<Step> steps = new ArrayDeque<>();
  private final CompletableFuture<Optional<String>> outcome = new CompletableFuture<>();
  private long stepStarted;

  /** A step that is given a frame until it returns true. */
  public Script until(String purpose, BooleanSupplier frame) {
    return until(purpose, USUAL_PATIENCE, frame);
  }

  public Script until(String purpose, Duration patience, BooleanSupplier frame) {
    steps.add(new Step(purpose, patience, frame));
    return this;
  }

  /** A step that is done at once. */
  public Script then(Runnable action) {
    return until(
        "go on",
        () -> {
          action.run();
          return true;
        });
  }

  /**
   * Starts on the scheduler's thread. The result is what went wrong, if anything did.
   *
   * @param trouble is asked before each frame whether the client can go on
   */
  public CompletableFuture<Optional<String>> run(
      Scheduler scheduler, Duration frame, Supplier<Optional<String>> trouble) {
    stepStarted = scheduler.now();
    scheduler.after(Duration.ZERO, () -> play(scheduler, frame, trouble));
    return outcome;
  }

  private void play(Scheduler scheduler, Duration frame, Supplier<Optional<String>> trouble) {
    Optional<String> problem = trouble.get();
    try {
      while (problem.isEmpty() && !steps.isEmpty() && steps.peek().frame.getAsBoolean()) {
        steps.remove();
        stepStarted = scheduler.now();
      }
    } catch (RuntimeException e) {
      problem = Optional.of(e instanceof Violation ? String.valueOf(e.getMessage()) : e.toString());
    }
    Step step = steps.peek();
    if (step == null) {
      outcome.complete(problem);
    } else if (problem.isPresent() || scheduler.now() - stepStarted > step.patience.toNanos()) {
      outcome.complete(
          Optional.of(
              "could not "
                  + step.purpose
                  + ": "
                  + problem.orElse("nothing came of it in " + step.patience.toSeconds() + " s")));
    } else {
      scheduler.after(frame, () -> play(scheduler, frame, trouble));
    }
  }
}
