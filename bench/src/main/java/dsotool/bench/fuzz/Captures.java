package dsotool.bench.fuzz;

import dsotool.captures.CaptureException;
import dsotool.captures.decode.Capture;
import dsotool.captures.pc.Builds;
import dsotool.captures.traffic.Captured;
import java.io.IOException;

/** Capture files, down to each message's fields. pcap and JSON Lines each have a corpus. */
public final class Captures {
  private static final Builds BUILDS = Builds.byHello();

  private Captures() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    try {
      new Capture(OnDisk.write("capture", input), BUILDS, damage -> {}).read(Captured::read);
    } catch (CaptureException declared) {
      // The right answer to a file that is no capture at all.
    }
  }
}
