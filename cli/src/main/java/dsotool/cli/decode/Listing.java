package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineFormat;
import dsotool.captures.view.MessageFormat;
import dsotool.captures.view.ParallelListing;
import dsotool.captures.view.Stopwatch;
import dsotool.cli.io.Output;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** Prints the messages of captures that pass a filter. */
final class Listing {
  /** Nobody reads the output any more, as after {@code | head}. */
  private static final class ReaderGone extends RuntimeException {}

  private final PrintWriter out;
  private final ReadOptions reading;
  private final Filter filter;
  private final MessageFormat format;
  private final Output output;
  private final List<Path> files;
  private final FileLabels labels;
  private boolean hasShown;

  Listing(
      PrintWriter out,
      ReadOptions reading,
      Filter filter,
      MessageFormat format,
      Output output,
      List<Path> files) {
    this.out = out;
    this.reading = reading;
    this.filter = filter;
    this.format = format;
    this.output = output;
    this.files = files;
    labels = new FileLabels(files);
  }

  void list(boolean masked, boolean follow) throws IOException {
    List<Capture.Totals> totals;
    try {
      totals =
          follow
              ? reading.follow(files.get(0), masked, OneFile::new)
              : reading.readEach(files, masked, OneFile::new);
    } catch (ReaderGone gone) {
      return;
    }
    for (int i = 0; i < totals.size(); i++) {
      Capture.Totals each = totals.get(i);
      if (each.unrelated() > 0) {
        output.note(
            "%s%d of %d payloads are of neither game."
                .formatted(labels.prefix(files.get(i)), each.unrelated(), each.payloads()));
      }
    }
    if (!hasShown && !reading.wasStopped()) {
      throw FilterOptions.nothingMatches();
    }
  }

  private void print(String text) {
    boolean isBare = hasShown || output.json();
    out.print(
        isBare ? text : labels.heading() + LineFormat.HEADING + System.lineSeparator() + text);
    hasShown = true;
    if (out.checkError()) {
      throw new ReaderGone();
    }
  }

  private final class OneFile implements Observer {
    private final Stopwatch stopwatch = new Stopwatch();
    private final Path file;
    private final ParallelListing lines;

    OneFile(Path file) {
      this.file = file;
      lines =
          new ParallelListing(
              labels.around(format, file, output.json()), filter, Listing.this::print);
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
      reading.note(labels.prefix(file) + "Frame " + gap.frame() + ": " + gap + ".");
    }

    @Override
    public void caughtUp() {
      lines.flush();
    }
  }
}
