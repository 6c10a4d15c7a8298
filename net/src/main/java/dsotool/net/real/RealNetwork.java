package dsotool.net.real;

import dsotool.net.Hosts;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.Subnets;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;

/** Real threads, sockets and time. */
public final class RealNetwork implements Network {
  private static final Duration POLL = Duration.ofMillis(5);
  private static final Duration WORKER_PATIENCE = Duration.ofSeconds(10);

  private final long origin = System.nanoTime();
  private final List<RealLoop> loops = new CopyOnWriteArrayList<>();
  private final List<ExecutorService> workers = new CopyOnWriteArrayList<>();

  @Override
  public Loop newLoop(String name) {
    RealLoop loop = new RealLoop(name, () -> System.nanoTime() - origin);
    loops.add(loop);
    return loop;
  }

  @Override
  public Executor newWorker(String name) {
    ExecutorService worker =
        Executors.newSingleThreadExecutor(
            task -> {
              Thread thread = new Thread(task, name);
              thread.setDaemon(true);
              return thread;
            });
    workers.add(worker);
    return worker;
  }

  @Override
  public InstantSource calendar() {
    return InstantSource.system();
  }

  @Override
  public OptionalInt resolve(String host) {
    return Hosts.resolve(host);
  }

  @Override
  public Subnets subnets() {
    return Subnets.ofThisMachine();
  }

  @Override
  public boolean runUntil(BooleanSupplier condition, Duration patience) {
    long start = System.nanoTime();
    try {
      while (!condition.getAsBoolean()) {
        if (System.nanoTime() - start > patience.toNanos()) {
          return false;
        }
        Thread.sleep(POLL.toMillis());
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  @Override
  public void close() {
    loops.forEach(RealLoop::close);
    workers.forEach(ExecutorService::shutdown);
    runUntil(() -> workers.stream().allMatch(ExecutorService::isTerminated), WORKER_PATIENCE);
  }
}
