package dsotool.emulator.host;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Has a worker do what would block a loop, and brings the result back to that loop. */
public record BlockingExecutor(Executor worker, Executor loop) {
  public <T> void run(Supplier<T> work, Consumer<T> done, Consumer<RuntimeException> failed) {
    worker.execute(
        () -> {
          Runnable outcome;
          try {
            T result = work.get();
            outcome = () -> done.accept(result);
          } catch (RuntimeException e) {
            outcome = () -> failed.accept(e);
          }
          loop.execute(outcome);
        });
  }
}
