package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineListing;
import java.io.PrintWriter;

/** One line for each message. */
final class BriefListing extends Listing {
  private final LineListing lines;

  BriefListing(PrintWriter out, Notes notes, Filter filter, DisplayOptions lens) {
    super(out, notes, filter);
    lines = new LineListing(lens, filter, this::printLines);
  }

  @Override
  void add(Captured message, long millis) {
    lines.add(message, millis);
  }

  @Override
  void flush() {
    lines.flush();
  }
}
