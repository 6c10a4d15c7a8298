package dsotool.cli.decode;

import dsotool.captures.Payload;
import dsotool.captures.decode.Decoder;
import dsotool.captures.pc.Builds;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Lines;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.WireNames;
import dsotool.cli.options.BuildOptions;
import java.util.function.Consumer;

/**
 * Prints one escaped line for each message, as payloads arrive. Use it from one thread at a time.
 */
public final class LivePrinter implements Consumer<Payload>, AutoCloseable {
  private final Stopwatch stopwatch = new Stopwatch();
  private final Consumer<String> lines;
  private final Lines writer;
  private final Decoder decoder;
  private long frames;

  /** Masks secrets, and picks the build by the client's hello. */
  public LivePrinter(Consumer<String> lines) {
    this(lines, new BuildOptions(), false);
  }

  public LivePrinter(Consumer<String> lines, BuildOptions builds, boolean showSecrets) {
    this.lines = lines;
    writer = new Lines(new DisplayOptions(showSecrets, WireNames.NONE), Filter.ALL);
    decoder =
        new Decoder(
            new Builds(builds.named().orElse(null), builds.adjustment()),
            new Observer() {
              @Override
              public void message(Captured message) {
                print(message);
              }

              @Override
              public void gap(Gap gap) {
                lines.accept("! " + gap);
              }
            },
            damage -> lines.accept("! " + damage));
  }

  /** Payloads are numbered from 1, as a capture file numbers them. */
  @Override
  public void accept(Payload payload) {
    decoder.accept(new Numbered(++frames, payload));
  }

  /** Prints what still waited behind a missing message. */
  @Override
  public void close() {
    decoder.finish();
  }

  private void print(Captured message) {
    writer.add(Lines.Entry.of(message, stopwatch.millisOf(message)));
    writer.written().toString().lines().forEach(lines);
    writer.discard();
  }
}
