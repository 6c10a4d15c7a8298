package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.pc.Builds;
import dsotool.protocol.text.Printable;
import java.io.PrintWriter;
import java.nio.file.Path;

/** What is wrong with a capture. A badly damaged one must not bury the results under it. */
final class Notes {
  private static final int MOST = 20;

  private final PrintWriter err;
  private long count;

  Notes(PrintWriter err) {
    this.err = err;
  }

  /** A capture whose damage is noted here. */
  Capture watch(Path file, Builds builds) {
    return new Capture(file, builds, damage -> add(file + ", " + damage + "."));
  }

  /** It comes last and once, so it is never left out. */
  void addUnrelated(Capture.Totals totals) {
    if (totals.unrelated() > 0) {
      err.println(
          totals.unrelated() + " of " + totals.payloads() + " payloads are of neither game.");
    }
  }

  void add(String text) {
    if (++count <= MOST + 1) {
      err.println(count <= MOST ? Printable.escape(text) : "Further notes on damage are left out.");
    }
  }
}
