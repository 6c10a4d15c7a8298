package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.MessageFormat;
import dsotool.cli.io.Json;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameDissector;
import dsotool.protocol.wire.Field;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line of JSON for each part.
 *
 * @param withLayout adds each field's offset and width
 */
record JsonFormat(DisplayOptions display, boolean withLayout) implements MessageFormat {
  @Override
  public void append(StringBuilder out, Captured message, long millis, Part part) {
    Field fields = display.show(part.fields());
    Map<String, @Nullable Object> json = MessageJson.of(message, part.name());
    json.put("actor", part.actor() == 0 ? null : Integer.toUnsignedLong(part.actor()));
    json.put("offset", fields.offset());
    json.put("bits", fields.width());
    json.put("complete", part.complete());
    json.put("problem", part.problem());
    json.put("build", message.grammar().build());
    json.put("fields", fields);
    if (!part.complete()) {
      json.put(
          "guesses", FieldView.guesses(message.grammar().guess(message.from(), fields), display));
    }
    if (part.value() instanceof Frame frame
        && !FrameDissector.frame(frame).roundTrip()
        && FieldView.hidesNothing(part.fields(), display)) {
      json.put("spelling", message.bits());
    }
    if (withLayout) {
      json.put("layout", FieldView.layout(fields));
    }
    out.append(Json.text(json)).append(System.lineSeparator());
  }
}
