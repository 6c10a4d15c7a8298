package dsotool.cli.io;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Turns Ctrl-C and a polite kill into a wish to stop, so that a command can finish in order. */
public final class StopSignal implements AutoCloseable {
  /** A shell that exits sends its SIGHUP just before the terminal goes. */
  private static final Duration TERMINAL_GRACE = Duration.ofMillis(200);

  private final CompletableFuture<Boolean> wish = new CompletableFuture<>();
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Thread hook = new Thread(this::holdTheExit, "stop");
  private final Map<Object, Object> earlierHandlers = new HashMap<>();

  public StopSignal() {
    // The hook covers a closed terminal, and any JVM whose signals cannot be taken over.
    Runtime.getRuntime().addShutdownHook(hook);
    takeOver("INT", this::raise);
    takeOver("TERM", this::raise);
  }

  /** Runs an action on SIGHUP, unless that signal means that our terminal has closed. */
  public void onHangUp(Runnable action) {
    boolean hadTerminal = Tty.hasControllingTerminal();
    takeOver(
        "HUP",
        () -> {
          LockSupport.parkNanos(hadTerminal ? TERMINAL_GRACE.toNanos() : 0);
          if (hadTerminal && !Tty.hasControllingTerminal()) {
            raise();
          } else {
            action.run();
          }
        });
  }

  public boolean isRaised() {
    return wish.isDone();
  }

  /** Returns when the wish has come, or this thread is interrupted. */
  public void await() {
    awaitOr(wish);
  }

  /** The same, or when the other thing has ended. */
  public void awaitOr(CompletableFuture<?> other) {
    try {
      CompletableFuture.anyOf(wish, other).get();
    } catch (InterruptedException | ExecutionException stop) {
      raise();
    }
  }

  @Override
  public void close() {
    finished.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
      for (Map.Entry<Object, Object> earlier : earlierHandlers.entrySet()) {
        handle(earlier.getKey(), earlier.getValue());
      }
    } catch (IllegalStateException | ReflectiveOperationException alreadyExiting) {
      // Nothing is left to restore.
    }
  }

  private void raise() {
    wish.complete(true);
  }

  private void holdTheExit() {
    raise();
    try {
      finished.await(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void takeOver(String name, Runnable action) {
    try {
      Object signal =
          Class.forName("sun.misc.Signal").getConstructor(String.class).newInstance(name);
      earlierHandlers.put(signal, handle(signal, handler(action)));
    } catch (ReflectiveOperationException unsupported) {
      // Windows has no SIGHUP. For the others, the exit status then says that a signal ended us.
    }
  }

  /** By reflection, since javac has no way to allow the JDK's one API for signals. */
  private static Object handle(Object signal, Object handler) throws ReflectiveOperationException {
    return signal
        .getClass()
        .getMethod("handle", signal.getClass(), Class.forName("sun.misc.SignalHandler"))
        .invoke(null, signal, handler);
  }

  private static Object handler(Runnable action) throws ReflectiveOperationException {
    return MethodHandleProxies.asInterfaceInstance(
        Class.forName("sun.misc.SignalHandler"),
        MethodHandles.dropArguments(
            MethodHandles.lookup()
                .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
                .bindTo(action),
            0,
            Object.class));
  }
}
