package dsotool.cli.capture;

import dsotool.cli.io.StopSignal;
import dsotool.cli.options.Bounds;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The end of a run: Ctrl-C, or {@code --seconds} after its start. */
final class Deadline implements AutoCloseable {
  private static final long MAX_SECONDS = Duration.ofDays(7).toSeconds();

  private final long allowedNanos;
  private final StopSignal signal;
  private long started = System.nanoTime();

  Deadline(@Nullable Double seconds) {
    allowedNanos =
        seconds == null
            ? Long.MAX_VALUE
            : Bounds.seconds("--seconds", seconds, MAX_SECONDS).toNanos();
    signal = new StopSignal();
  }

  void restart() {
    started = System.nanoTime();
  }

  boolean hasCome() {
    return signal.isRaised() || System.nanoTime() - started >= allowedNanos;
  }

  @Override
  public void close() {
    signal.close();
  }
}
