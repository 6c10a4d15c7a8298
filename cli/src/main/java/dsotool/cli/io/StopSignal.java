package dsotool.cli.io;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and a polite kill into a wish to stop, so that a command can finish in order. */
public final class StopSignal implements AutoCloseable {
  private final CountDownLatch wish = new CountDownLatch(1);
  private final CountDownLatch finished = new CountDownLatch(1);
  private final Thread hook = new Thread(this::holdTheExit, "stop");
  private final Map<Object, Object> earlierHandlers = new HashMap<>();

  public StopSignal() {
    // The hook covers a closed terminal, and any JVM whose signals cannot be taken over.
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      for (String name : List.of("INT", "TERM")) {
        Object signal =
            Class.forName("sun.misc.Signal").getConstructor(String.class).newInstance(name);
        earlierHandlers.put(signal, handle(signal, handler()));
      }
    } catch (ReflectiveOperationException unsupported) {
      // Then the exit status says that a signal ended us, and nothing else differs.
    }
  }

  public boolean isRaised() {
    return wish.getCount() == 0;
  }

  /** Returns when the wish has come, or this thread is interrupted. */
  public void await() {
    try {
      wish.await();
    } catch (InterruptedException stop) {
      wish.countDown();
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

  private void holdTheExit() {
    wish.countDown();
    try {
      finished.await(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** By reflection, since javac has no way to allow the JDK's one API for signals. */
  private static Object handle(Object signal, Object handler) throws ReflectiveOperationException {
    return signal
        .getClass()
        .getMethod("handle", signal.getClass(), Class.forName("sun.misc.SignalHandler"))
        .invoke(null, signal, handler);
  }

  private Object handler() throws ReflectiveOperationException {
    return MethodHandleProxies.asInterfaceInstance(
        Class.forName("sun.misc.SignalHandler"),
        MethodHandles.dropArguments(
            MethodHandles.lookup().bind(wish, "countDown", MethodType.methodType(void.class)),
            0,
            Object.class));
  }
}
