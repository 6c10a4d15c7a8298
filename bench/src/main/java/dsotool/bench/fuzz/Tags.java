package dsotool.bench.fuzz;

import dsotool.protocol.ps2.Flags;
import dsotool.protocol.ps2.FrameDissector;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagValues;
import dsotool.protocol.wire.Bits;
import java.nio.charset.StandardCharsets;

/** The PS2 lobby's frames, TagFields and values. */
public final class Tags {
  private Tags() {}

  public static void fuzzerTestOneInput(byte[] input) {
    FrameDissector.frames(Bits.of(input));
    String text = new String(input, StandardCharsets.ISO_8859_1);
    TagFields.parse(text);
    TagValues.unescape(text);
    TagValues.number(text);
    TagValues.address(text);
    TagValues.binary(text);
    TagValues.epoch(text);
    Flags.parse(text);
  }
}
