package dsotool.captures.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A stream whose bytes are still being written. Nothing can interrupt a read of standard input, so
 * a worker does the reading, and the caller stays free to show its results and to stop.
 */
final class LiveInput extends InputStream {
  /** Summed over reads, so that a steady trickle is shown as promptly as a single packet. */
  private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread thread = new Thread(task, "capture-input");
            thread.setDaemon(true);
            return thread;
          });
  private final IOSupplier<InputStream> opener;
  private final Runnable waiting;
  private final BooleanSupplier stop;
  private volatile @Nullable InputStream in;
  private long waitedNanos;

  LiveInput(IOSupplier<InputStream> opener, Runnable waiting, BooleanSupplier stop) {
    this.opener = opener;
    this.waiting = waiting;
    this.stop = stop;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (stop.getAsBoolean()) {
      return -1;
    }
    Future<Integer> count = worker.submit(() -> opened().read(into, offset, length));
    try {
      return await(count);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("reading was interrupted");
    }
  }

  @Override
  public void close() throws IOException {
    worker.shutdownNow();
    IOUtils.close(in);
  }

  private int await(Future<Integer> count) throws ExecutionException, InterruptedException {
    while (count.isDone() || !stop.getAsBoolean()) {
      long start = System.nanoTime();
      try {
        int read = count.get(PATIENCE_NANOS - waitedNanos, TimeUnit.NANOSECONDS);
        waitedNanos += System.nanoTime() - start;
        return read;
      } catch (TimeoutException slow) {
        waitedNanos = 0;
        waiting.run();
      }
    }
    return -1;
  }

  /** Opening a named pipe waits for its writer, so that is the worker's job too. */
  private InputStream opened() throws IOException {
    InputStream stream = in;
    if (stream == null) {
      stream = opener.get();
      in = stream;
    }
    return stream;
  }
}
