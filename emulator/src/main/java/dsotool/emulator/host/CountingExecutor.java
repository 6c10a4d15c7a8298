package dsotool.emulator.host;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** A worker that knows how many of its tasks are unfinished. */
public final class CountingExecutor implements Executor {
  private final Executor worker;
  private final AtomicInteger waiting = new AtomicInteger();

  public CountingExecutor(Executor worker) {
    this.worker = worker;
  }

  @Override
  public void execute(Runnable task) {
    waiting.incrementAndGet();
    worker.execute(
        () -> {
          try {
            task.run();
          } finally {
            waiting.decrementAndGet();
          }
        });
  }

  public int waiting() {
    return waiting.get();
  }
}
