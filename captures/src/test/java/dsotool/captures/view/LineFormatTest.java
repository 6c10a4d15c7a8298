package dsotool.captures.view;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.captures.testing.TestCaptures;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineFormatTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0, 0, '      0     0.000  #12 map        C>S      0      8  Disconnect'",
    "9999999, 99999999, 999999, '9999999 99999.999  #12 map        C>S 999999      8  Disconnect'",
    "10000000000, 10000000007, 16777215, '10000000000 10000000.007  #12 map        C>S 16777215    "
        + "  8  Disconnect'",
    "10000000, 100000000, 1000000, '10000000 100000.000  #12 map        C>S 1000000      8 "
        + " Disconnect'",
    "7, -1, -1, '      7         -  #12 map        C>S      -      8  Disconnect'"
  })
  void columnsWidenAndNeverTouch(long frame, long millis, int index, String line)
      throws IOException {
    Conversation map =
        new Conversation(
            12,
            Game.PC,
            new Numbered(1, TestCaptures.read(TestCaptures.pc()).get(0)),
            (from, layer, bits) -> null);
    map.setTier("map");
    Part part =
        new Part(
            "Disconnect",
            0,
            new Field("", 0, 8, Shape.RECORD, Privacy.PUBLIC, null, List.of()),
            null,
            null);
    StringBuilder text = new StringBuilder();

    new LineFormat(DisplayOptions.MASKED)
        .append(
            text,
            new Captured(map, frame, 0, Side.CLIENT, Layer.TRANSPORT, index, Bits.ofHex("15")),
            millis,
            part);

    assertThat(text.toString().lines()).containsExactly(line);
  }
}
