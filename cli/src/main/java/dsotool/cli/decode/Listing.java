package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.Filter;
import dsotool.captures.view.MessageFormat;
import dsotool.captures.view.ParallelListing;
import dsotool.captures.view.Stopwatch;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Prints the messages of a capture that pass a filter. */
final class Listing implements Observer {
  /** Nobody reads the output any more, as after {@code | head}. */
  private static final class ReaderGone extends RuntimeException {}

  private final Stopwatch stopwatch = new Stopwatch();
  private final PrintWriter out;
  private final ReadOptions reading;
  private final Filter filter;
  private final ParallelListing lines;
  private final String heading;
  private boolean hasShown;

  /** {@code heading} is empty, or a whole line. */
  Listing(
      PrintWriter out, ReadOptions reading, Filter filter, MessageFormat format, String heading) {
    this.out = out;
    this.reading = reading;
    this.filter = filter;
    this.heading = heading;
    lines = new ParallelListing(format, filter, this::print);
  }

  void list(Path file, boolean masked, Output output) throws IOException {
    Capture.Totals totals;
    try {
      totals = reading.read(file, this, masked);
      lines.flush();
    } catch (ReaderGone gone) {
      return;
    }
    if (totals.unrelated() > 0) {
      output.note(
          totals.unrelated() + " of " + totals.payloads() + " payloads are of neither game.");
    }
    if (!hasShown) {
      throw CommandFailure.failed(
          "no message matches. 'dso-tool report' lists the connections and commands.");
    }
  }

  @Override
  public void message(Captured message) {
    long millis = stopwatch.millisOf(message);
    if (FilterOptions.admits(filter, message, millis)) {
      lines.add(message, millis);
    }
  }

  @Override
  public void gap(Gap gap) {
    lines.flush();
    reading.note("Frame " + gap.frame() + ": " + gap + ".");
  }

  private void print(String text) {
    out.print(hasShown ? text : heading + text);
    hasShown = true;
    if (out.checkError()) {
      throw new ReaderGone();
    }
  }
}
