package dsotool.cli.decode;

import dsotool.captures.Payload;
import dsotool.captures.decode.Decoder;
import dsotool.captures.secret.Secrets;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Observer;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineFormat;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.WireNames;
import dsotool.protocol.pc.message.BuildChoice;
import java.util.function.Consumer;

/**
 * Prints one escaped line for each message, as payloads arrive. Use it from one thread at a time.
 */
public final class LivePrinter implements Consumer<Payload>, AutoCloseable {
  private final Stopwatch stopwatch = new Stopwatch();
  private final Consumer<String> lines;
  private final Filter filter;
  private final LineFormat format;
  private final Decoder decoder;
  private long frames;

  public LivePrinter(
      Consumer<String> lines, BuildChoice builds, Filter filter, boolean showSecrets) {
    this.lines = lines;
    this.filter = filter;
    format = new LineFormat(new DisplayOptions(showSecrets, WireNames.NONE));
    Observer printer =
        new Observer() {
          @Override
          public void message(Captured message) {
            print(message);
          }

          @Override
          public void gap(Gap gap) {
            lines.accept("! " + gap);
          }
        };
    decoder =
        new Decoder(
            builds,
            showSecrets ? printer : printer.after(new Secrets()::learnAndMask),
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
    StringBuilder text = new StringBuilder();
    long millis = stopwatch.millisOf(message);
    if (filter.admits(message, millis)) {
      message.read().parts().stream()
          .filter(filter::admits)
          .forEach(part -> format.append(text, message, millis, part));
    }
    text.toString().lines().forEach(lines);
  }
}
