package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Lens;
import dsotool.captures.view.Lines;
import dsotool.captures.view.Stopwatch;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.protocol.wire.Field;
import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Prints a capture's messages as lines, field tables or JSON. */
final class Listing implements Observer {
  /** A write for each line would take longer than the decoding. */
  private static final int CHUNK_CHARS = 1 << 15;

  /** Nobody reads the output any more, as after {@code | head}. */
  static final class ReaderGone extends RuntimeException {}

  private final StringBuilder pending = new StringBuilder();
  private final Stopwatch stopwatch = new Stopwatch();
  private final PrintWriter out;
  private final Output output;
  private final Consumer<String> notes;
  private final Filter filter;
  private final Lens lens;
  private final boolean withFields;
  private long shown;

  Listing(
      PrintWriter out,
      Output output,
      Consumer<String> notes,
      Filter filter,
      Lens lens,
      boolean withFields) {
    this.out = out;
    this.output = output;
    this.notes = notes;
    this.filter = filter;
    this.lens = lens;
    this.withFields = withFields;
  }

  @Override
  public void message(Captured message) {
    long millis = stopwatch.millisOf(message);
    if (!FilterOptions.admits(filter, message, millis)) {
      return;
    }
    for (Part part : message.read().parts()) {
      if (filter.admits(part)) {
        print(message, millis, part);
        shown++;
      }
    }
  }

  @Override
  public void gap(Gap gap) {
    flush();
    notes.accept("Frame " + gap.frame() + ": " + gap + ".");
  }

  long shown() {
    return shown;
  }

  void flush() {
    out.append(pending);
    pending.setLength(0);
    if (out.checkError()) {
      throw new ReaderGone();
    }
  }

  private void print(Captured message, long millis, Part part) {
    if (output.json()) {
      pending.append(Json.text(toJson(message, part)));
    } else {
      if (shown == 0) {
        pending.append(Lines.HEADING).append(System.lineSeparator());
      }
      Lines.append(pending, message, millis, part, lens);
    }
    pending.append(System.lineSeparator());
    if (withFields && !output.json()) {
      flush();
      output.table(FieldView.rows(lens.show(part.fields())));
      output.line("");
    } else if (pending.length() >= CHUNK_CHARS) {
      flush();
    }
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
    if (withFields) {
      json.put("layout", FieldView.layout(fields));
    }
    return json;
  }
}
