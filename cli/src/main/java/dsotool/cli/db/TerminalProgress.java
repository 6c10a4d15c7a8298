package dsotool.cli.db;

import dsotool.db.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on a terminal, for work that turns out to take a while. */
final class TerminalProgress implements Progress, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(400);
  private static final int WIDTH = 79;

  private final PrintWriter err;
  private final boolean terminal = isTerminal();
  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;

  TerminalProgress(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void report(String task, long done, long total) {
    if (bar == null
        && terminal
        && done < total
        && System.nanoTime() - started > PATIENCE.toNanos()) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(100)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(WIDTH) + "\r");
    }
  }

  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }

  /** Java 17 knows only about stdin and stdout; Linux can tell about stderr itself. */
  @SuppressWarnings("SystemConsoleNull") // Its replacement needs Java 22.
  private static boolean isTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException e) {
      return System.console() != null;
    }
  }
}
