package dsotool.emulator.host;

import dsotool.emulator.store.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work on the store's worker. When the store fails, it says so and tries again. */
public final class RetryingStoreExecutor {
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

  /** The clients of both games give up after 30 s. */
  private static final Duration PATIENCE = Duration.ofSeconds(25);

  private final TierContext context;
  private int unfinished;
  private boolean retrying = true;

  public RetryingStoreExecutor(TierContext context) {
    this.context = context;
  }

  /**
   * {@code wanted} is asked on the worker before each attempt; once it is false, nothing follows.
   */
  public <T> void run(
      Supplier<T> work,
      BooleanSupplier wanted,
      Consumer<T> done,
      Consumer<RuntimeException> failed) {
    unfinished++;
    attempt(
        () -> wanted.getAsBoolean() ? Optional.of(work.get()) : Optional.<T>empty(),
        context.scheduler().now() + PATIENCE.toNanos(),
        result -> {
          unfinished--;
          result.ifPresent(done);
        },
        cause -> {
          unfinished--;
          failed.accept(cause);
        });
  }

  public void stopRetrying() {
    retrying = false;
  }

  public boolean isIdle() {
    return unfinished == 0;
  }

  private <T> void attempt(
      Supplier<T> work, long deadline, Consumer<T> done, Consumer<RuntimeException> failed) {
    context
        .blocking()
        .run(
            work,
            done,
            cause -> {
              boolean again = retrying && context.scheduler().now() < deadline;
              if (cause instanceof StoreException) {
                context.log().fault(again ? "will try again" : "gave up on a request", cause);
              }
              if (cause instanceof StoreException && again) {
                context.scheduler().after(RETRY_PAUSE, () -> attempt(work, deadline, done, failed));
              } else {
                failed.accept(cause);
              }
            });
  }
}
