package dsotool.captures;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes payloads from threads that may not wait for a disk, and writes them on a worker. */
public final class Recorder implements Consumer<Payload>, Closeable {
  private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
  private static final int MAX_WAITING = 50_000;

  private final BlockingQueue<Payload> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
  private final AtomicBoolean scheduled = new AtomicBoolean();
  private final AtomicLong lost = new AtomicLong();
  private final Path file;
  private final CaptureWriter writer;
  private final Executor worker;
  private boolean stopped;
  private @Nullable String failure;

  public Recorder(Path file, Executor worker) throws IOException {
    this.file = file;
    this.writer = CaptureWriter.record(file);
    this.worker = worker;
  }

  @Override
  public void accept(Payload payload) {
    if (!waiting.offer(payload) && lost.getAndIncrement() == 0) {
      LOG.warn("{} is written too slowly, so payloads are being left out", file);
    }
    if (scheduled.compareAndSet(false, true)) {
      worker.execute(this::drain);
    }
  }

  @Override
  public synchronized void close() {
    drain();
    stopped = true;
    try {
      writer.close();
    } catch (IOException e) {
      failure = failure != null ? failure : e.getMessage();
    }
  }

  /** Why the file lacks payloads, if it does. */
  public synchronized Optional<String> loss() {
    return Optional.ofNullable(failure)
        .or(
            () ->
                lost.get() == 0
                    ? Optional.empty()
                    : Optional.of(
                        file + " was written too slowly, and lacks " + lost.get() + " payloads."));
  }

  private synchronized void drain() {
    scheduled.set(false);
    List<Payload> batch = new ArrayList<>();
    waiting.drainTo(batch);
    try {
      if (!stopped) {
        for (Payload payload : batch) {
          writer.write(payload);
        }
        writer.flush();
        return;
      }
    } catch (IOException e) {
      stopped = true;
      failure = e.getMessage();
      LOG.error("recording has stopped: {}", failure);
    }
    lost.addAndGet(batch.size());
  }
}
