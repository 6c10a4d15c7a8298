package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Lines;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.protocol.wire.Field;
import java.io.PrintWriter;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every field of each message, as JSON or as a table under its line. */
final class FullListing extends Listing {
  /** A write for each line would take longer than the decoding. */
  private static final int CHUNK_CHARS = 1 << 15;

  private final StringBuilder pendingJson = new StringBuilder();
  private final Output output;
  private final DisplayOptions lens;
  private final boolean withLayout;

  /** {@code withLayout} adds each field's offset and width to the JSON. */
  FullListing(
      PrintWriter out,
      Notes notes,
      Filter filter,
      DisplayOptions lens,
      Output output,
      boolean withLayout) {
    super(out, notes, filter);
    this.lens = lens;
    this.output = output;
    this.withLayout = withLayout;
  }

  @Override
  void add(Captured message, long millis) {
    for (Part part : message.read().parts()) {
      if (!filter.admits(part)) {
        continue;
      }
      if (output.json()) {
        pendingJson.append(Json.text(toJson(message, part))).append(System.lineSeparator());
      } else {
        printTable(Lines.Entry.of(message, millis), part);
      }
      if (pendingJson.length() >= CHUNK_CHARS) {
        flush();
      }
    }
  }

  @Override
  void flush() {
    if (!pendingJson.isEmpty()) {
      printJson(pendingJson);
      pendingJson.setLength(0);
    }
  }

  private void printTable(Lines.Entry entry, Part part) {
    Lines line = new Lines(lens, filter);
    line.add(entry, part);
    printLines(line.written());
    output.table(FieldView.rows(lens.show(part.fields())));
    output.line("");
  }

  private Map<String, @Nullable Object> toJson(Captured message, Part part) {
    Field fields = lens.show(part.fields());
    Map<String, @Nullable Object> json = MessageJson.of(message, part.name());
    json.put("actor", part.actor() == 0 ? null : Integer.toUnsignedLong(part.actor()));
    json.put("offset", fields.offset());
    json.put("bits", fields.width());
    json.put("complete", part.complete());
    json.put("problem", part.problem());
    json.put("fields", fields.toPlain());
    if (withLayout) {
      json.put("layout", FieldView.layout(fields));
    }
    return json;
  }
}
