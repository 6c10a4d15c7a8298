package dsotool.cli.io;

import dsotool.db.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on a terminal, for work that turns out to take a while. */
public final class TerminalProgress implements Progress, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(400);
  private static final int WIDTH = 79;

  private final PrintWriter err;
  private final boolean terminal = Tty.isStandardError();
  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;

  public TerminalProgress(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void report(String task, long done, long total) {
    if (bar != null && !bar.getTaskName().equals(task)) {
      close();
    }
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
      bar = null;
      draw(" ".repeat(WIDTH) + "\r");
    }
  }

  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }
}
