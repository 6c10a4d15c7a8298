package dsotool.cli.decode;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.Filter;
import dsotool.captures.view.Lens;
import dsotool.captures.view.LineListing;
import dsotool.captures.view.Lines;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.Utf8;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.io.Stdout;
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

  private final StringBuilder pendingJson = new StringBuilder();
  private final Stopwatch stopwatch = new Stopwatch();
  private final PrintWriter out;
  private final Output output;
  private final Consumer<String> notes;
  private final Filter filter;
  private final Lens lens;
  private final boolean withFields;
  private final LineListing listing;
  private boolean hasShown;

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
    listing = new LineListing(lens, filter, this::print);
  }

  @Override
  public void message(Captured message) {
    long millis = stopwatch.millisOf(message);
    if (!FilterOptions.admits(filter, message, millis)) {
      return;
    }
    if (!output.json() && !withFields) {
      listing.add(message, millis);
      return;
    }
    for (Part part : message.read().parts()) {
      if (filter.admits(part)) {
        print(message, millis, part);
      }
    }
  }

  @Override
  public void gap(Gap gap) {
    flush();
    notes.accept("Frame " + gap.frame() + ": " + gap + ".");
  }

  @Override
  public boolean needsAcks() {
    return false;
  }

  boolean hasShown() {
    return hasShown;
  }

  void flush() {
    listing.flush();
    out.append(pendingJson);
    pendingJson.setLength(0);
    requireReader();
  }

  private void print(Captured message, long millis, Part part) {
    if (output.json()) {
      hasShown = true;
      pendingJson.append(Json.text(toJson(message, part))).append(System.lineSeparator());
      if (pendingJson.length() >= CHUNK_CHARS) {
        flush();
      }
    } else {
      Lines line = new Lines(lens, filter);
      line.add(Lines.Entry.of(message, millis), part);
      print(line.written());
      output.table(FieldView.rows(lens.show(part.fields())));
      output.line("");
    }
  }

  private void print(Utf8 lines) {
    if (!hasShown) {
      hasShown = true;
      out.println(Lines.HEADING);
    }
    Stdout.print(out, lines);
    requireReader();
  }

  private void requireReader() {
    if (out.checkError()) {
      throw new ReaderGone();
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
