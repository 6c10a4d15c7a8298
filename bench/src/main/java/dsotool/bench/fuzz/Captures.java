package dsotool.bench.fuzz;

import dsotool.captures.CaptureException;
import dsotool.captures.decode.Capture;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.LineFormat;
import dsotool.protocol.pc.message.BuildChoice;
import java.io.IOException;

/**
 * Capture files, down to each message's fields and line. pcap and JSON Lines each have a corpus.
 */
public final class Captures {
  private static final Builds BUILDS = BuildChoice.BY_HELLO;

  private Captures() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try {
      LineFormat lines = new LineFormat(DisplayOptions.MASKED, Filter.ALL);
      new Capture(OnDisk.write("capture", input), BUILDS, damage -> {})
          .read(
              message -> {
                message.read();
                lines.add(LineFormat.Entry.of(message, 0));
              });
    } catch (CaptureException declared) {
      // The right answer to a file that is no capture at all.
    }
  }
}
