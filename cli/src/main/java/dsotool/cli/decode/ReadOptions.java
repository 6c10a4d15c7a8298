package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Observer;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.BuildOptions;
import dsotool.protocol.text.Printable;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The flags that every reader of captures takes, and its notes on stderr. */
public final class ReadOptions {
  private static final int MAX_NOTES = 20;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Mixin BuildOptions builds;

  private long notes;

  public BuildOptions buildOptions() {
    return builds;
  }

  public Capture open(Path file) {
    return new Capture(file, builds.choice(), damage -> note(file + ", " + damage + "."));
  }

  /**
   * Reads a whole file. One with neither game in it is refused, so that silence is never the
   * answer.
   */
  public Capture.Totals read(Path file, Observer observer, boolean masked) throws IOException {
    Capture.Totals totals = masked ? open(file).readMasked(observer) : open(file).read(observer);
    if (totals.connections() == 0) {
      throw CommandFailure.badInput(
          totals.cause() != null
              ? file + " holds no whole message."
              : "%s has %d UDP or TCP payloads, and none is RakNet or a PS2 lobby frame. Check the interface and the filter that it was captured with."
                  .formatted(file, totals.payloads()));
    }
    return totals;
  }

  /** A badly damaged capture must not bury the results under its notes. */
  void note(String text) {
    if (++notes <= MAX_NOTES + 1) {
      spec.commandLine()
          .getErr()
          .println(
              notes <= MAX_NOTES
                  ? Printable.escape(text)
                  : "Further notes on damage are left out.");
    }
  }
}
