package dsotool.cli.capture;

import dsotool.cli.io.Tty;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Supplier;

/** A line on a terminal's stderr that is redrawn in place. Elsewhere it prints nothing. */
final class StatusLine {
  private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(200);

  private final PrintWriter err;
  private final boolean terminal = Tty.isStandardError();
  private long nextDrawing = System.nanoTime();
  private int width;

  StatusLine(PrintWriter err) {
    this.err = err;
  }

  void show(Supplier<String> text) {
    if (terminal && System.nanoTime() - nextDrawing >= 0) {
      nextDrawing = System.nanoTime() + BETWEEN_DRAWINGS.toNanos();
      draw(text.get());
    }
  }

  /** Makes way for an ordinary line. */
  void clear() {
    if (width > 0) {
      draw("");
    }
  }

  private void draw(String text) {
    err.print("\r" + text + " ".repeat(Math.max(0, width - text.length())) + "\r");
    err.flush();
    width = text.length();
  }
}
