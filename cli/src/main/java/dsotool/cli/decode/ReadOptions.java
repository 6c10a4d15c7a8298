package dsotool.cli.decode;

import dsotool.captures.decode.Capture;
import dsotool.captures.pc.Builds;
import dsotool.captures.traffic.Observer;
import dsotool.cli.io.CommandFailure;
import dsotool.cli.options.BuildOptions;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The flags that every reader of captures takes, and its notes on stderr. */
public final class ReadOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec spec;

  @Mixin BuildOptions builds;

  private @Nullable Notes notes;

  public BuildOptions buildOptions() {
    return builds;
  }

  public Builds builds() {
    return new Builds(builds.named().orElse(null), builds.adjustment());
  }

  public Capture open(Path file) {
    return notes().watch(file, builds());
  }

  /**
   * Reads a whole file. One with neither game in it is refused, so that silence is never the
   * answer.
   */
  public Capture.Totals read(Path file, Observer observer) throws IOException {
    return read(open(file), observer);
  }

  static Capture.Totals read(Capture capture, Observer observer) throws IOException {
    Capture.Totals totals = capture.read(observer);
    if (totals.connections() == 0) {
      throw CommandFailure.badInput(
          "%s has %d UDP or TCP payloads, and none is RakNet or a PS2 lobby frame. Check the interface and the filter that it was captured with."
              .formatted(capture.file(), totals.payloads()));
    }
    return totals;
  }

  Notes notes() {
    if (notes == null) {
      notes = new Notes(spec.commandLine().getErr());
    }
    return notes;
  }
}
