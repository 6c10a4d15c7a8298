package dsotool.bench.fuzz;

import dsotool.captures.CaptureException;
import dsotool.captures.decode.Capture;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.LineFormat;
import dsotool.protocol.pc.message.BuildChoice;
import java.io.IOException;

/** Capture files, down to each message's fields and line. Each form of file has a corpus. */
public final class Captures {

  private Captures() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try {
      LineFormat lines = new LineFormat(DisplayOptions.MASKED);
      new Capture(OnDisk.write("capture", input), BuildChoice.BY_HELLO, damage -> {})
          .readMasked(
              message ->
                  message
                      .read()
                      .parts()
                      .forEach(part -> lines.append(new StringBuilder(), message, 0, part)));
    } catch (CaptureException declared) {
      // The right answer to a file that is no capture at all.
    }
  }
}
