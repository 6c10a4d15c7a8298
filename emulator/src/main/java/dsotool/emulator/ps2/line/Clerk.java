package dsotool.emulator.ps2.line;

import dsotool.emulator.host.Host;
import dsotool.emulator.store.StoreException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work on the store's worker. When the store fails, it says so and tries again. */
final class Clerk {
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

  /** A console waits 30 s for the answer to a challenge. */
  private static final Duration PATIENCE = Duration.ofSeconds(25);

  private final Host host;
  private int unfinished;
  private boolean retrying = true;

  Clerk(Host host) {
    this.host = host;
  }

  /**
   * {@code wanted} is asked on the worker before each attempt; once it is false, nothing follows.
   */
  <T> void run(
      Supplier<T> work,
      BooleanSupplier wanted,
      Consumer<T> done,
      Consumer<RuntimeException> failed) {
    unfinished++;
    attempt(
        () -> wanted.getAsBoolean() ? Optional.of(work.get()) : Optional.<T>empty(),
        host.agenda().now() + PATIENCE.toNanos(),
        result -> {
          unfinished--;
          result.ifPresent(done);
        },
        cause -> {
          unfinished--;
          failed.accept(cause);
        });
  }

  void stopRetrying() {
    retrying = false;
  }

  boolean isIdle() {
    return unfinished == 0;
  }

  private <T> void attempt(
      Supplier<T> work, long deadline, Consumer<T> done, Consumer<RuntimeException> failed) {
    host.errands()
        .run(
            work,
            done,
            cause -> {
              boolean again = retrying && host.agenda().now() < deadline;
              if (cause instanceof StoreException) {
                host.journal().fault(again ? "will try again" : "gave up on a request", cause);
              }
              if (cause instanceof StoreException && again) {
                host.agenda().after(RETRY_PAUSE, () -> attempt(work, deadline, done, failed));
              } else {
                failed.accept(cause);
              }
            });
  }
}
