package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.captures.find.SearchValue;
import dsotool.captures.view.FrameRange;
import dsotool.protocol.wire.Bits;

/** What a user types to choose frames and to look for bytes. They refuse by returning nothing. */
public final class Queries {
  private Queries() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String typed = new String(input, UTF_8);
    FrameRange.parse(typed).ifPresent(range -> range.contains(input.length));
    SearchValue.hex(typed).ifPresent(value -> value.forEachOffset(Bits.of(input), offset -> {}));
  }
}
