package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Lines;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.Utf8;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Stdout;
import java.io.IOException;
import java.io.PrintWriter;

/** Prints the messages of a capture that pass a filter. A subclass gives them their form. */
abstract sealed class Listing implements Observer permits BriefListing, FullListing {
  /** Nobody reads the output any more, as after {@code | head}. */
  private static final class ReaderGone extends RuntimeException {}

  final Filter filter;
  private final Stopwatch stopwatch = new Stopwatch();
  private final PrintWriter out;
  private final Notes notes;
  private boolean hasShown;

  Listing(PrintWriter out, Notes notes, Filter filter) {
    this.out = out;
    this.notes = notes;
    this.filter = filter;
  }

  /** The filter has yet to see the message's parts. */
  abstract void add(Captured message, long millis);

  /** Prints whatever has been held back. */
  abstract void flush();

  /** Reads the whole capture, and returns the exit status. */
  final int list(Capture capture) throws IOException {
    Capture.Totals totals;
    try {
      totals = ReadOptions.read(capture, this);
      flush();
    } catch (ReaderGone gone) {
      return Exit.DONE;
    }
    notes.addUnrelated(totals);
    if (!hasShown) {
      throw CommandFailure.failed(
          "no message matches. 'dso-tool report' lists the connections and commands.");
    }
    return Exit.DONE;
  }

  @Override
  public final void message(Captured message) {
    long millis = stopwatch.millisOf(message);
    if (FilterOptions.admits(filter, message, millis)) {
      add(message, millis);
    }
  }

  @Override
  public final void gap(Gap gap) {
    flush();
    notes.add("Frame " + gap.frame() + ": " + gap + ".");
  }

  @Override
  public final boolean needsAcks() {
    return false;
  }

  /** The first lines get a heading. */
  final void printLines(Utf8 lines) {
    if (!hasShown) {
      hasShown = true;
      out.println(Lines.HEADING);
    }
    Stdout.print(out, lines);
    requireReader();
  }

  final void printJson(CharSequence lines) {
    hasShown = true;
    out.append(lines);
    requireReader();
  }

  private void requireReader() {
    if (out.checkError()) {
      throw new ReaderGone();
    }
  }
}
