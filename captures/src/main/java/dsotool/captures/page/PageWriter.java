package dsotool.captures.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import dsotool.captures.CommandTrace;
import dsotool.captures.report.Report;
import dsotool.captures.report.Reporter;
import dsotool.captures.report.sheet.Finding;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Game;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.Stopwatch;
import dsotool.captures.view.Summary;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.text.Printable;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Streams a capture's messages into a page, and ends it with the report. data.js reads what this
 * writes.
 */
public final class PageWriter {
  /** Browsers cannot scroll a list that is much taller. */
  public static final int MAX_ROWS = 500_000;

  private static final int ROWS_PER_BLOCK = 1000;

  /** A block is held in memory until it ends. */
  private static final int BYTES_PER_BLOCK = 1 << 20;

  private final PageTemplate template = PageTemplate.load();
  private final Stopwatch stopwatch = new Stopwatch();
  private final Writer page;
  private final DisplayOptions display;
  private final Grounds grounds;
  private Block rows = new Block();
  private Block details = new Block();
  private int rowsInBlock;
  private int messagesInBlock;
  private int bytesInBlock;
  private long written;
  private boolean hasPcTraffic;

  /**
   * The caller closes the stream.
   *
   * @param meshOf a map's triangles, as x and z of each corner in turn; empty if they are not known
   */
  public PageWriter(OutputStream out, DisplayOptions display, Function<String, float[]> meshOf)
      throws IOException {
    grounds = new Grounds(meshOf);
    this.page = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    this.display = display;
    page.write(template.beforeData());
  }

  /** Feeds both the page and the reporter, and decodes each message only once. */
  public Observer beside(Reporter reporter) {
    return new Observer() {
      @Override
      public void message(Captured message) {
        Reading reading = message.read();
        reporter.see(message, reading);
        try {
          add(message, reading);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public void gap(Gap gap) {
        reporter.gap(gap);
      }

      @Override
      public void trace(CommandTrace trace, Grammar usual) {
        reporter.trace(trace, usual);
      }

      @Override
      public void ended(Conversation conversation) {
        reporter.ended(conversation);
      }
    };
  }

  private void add(Captured message, Reading reading) throws IOException {
    long millis = stopwatch.millisOf(message);
    if (written >= MAX_ROWS) {
      return;
    }
    hasPcTraffic |= message.conversation().game() == Game.PC;
    List<Object> trees = new ArrayList<>();
    for (Part part : reading.parts()) {
      grounds.see(message, part);
      Field shown = display.show(part.fields());
      rows.add(
          ReportTable.row(
              message.frame(),
              millis,
              message.conversation().number(),
              message.from() == Side.SERVER,
              message.index(),
              Printable.escape(part.name()),
              shown.width(),
              Summary.of(shown)
                  + (part.problem() == null ? "" : " ! " + Printable.escape(part.problem())),
              part.complete(),
              message.layer() == Layer.GAME,
              messagesInBlock,
              trees.size(),
              Marks.of(part),
              SearchText.of(shown)));
      trees.add(shown.children().stream().map(this::tree).toList());
    }
    details.add(List.of(withoutSecrets(message.bits(), reading.root()).toHex(), trees));
    messagesInBlock++;
    written += trees.size();
    rowsInBlock += trees.size();
    bytesInBlock += message.bits().byteCount();
    if (rowsInBlock >= ROWS_PER_BLOCK || bytesInBlock >= BYTES_PER_BLOCK) {
      endBlock();
    }
  }

  public void finish(String title, Report report) throws IOException {
    endBlock();
    Block summary = new Block();
    summary.add(
        Map.ofEntries(
            entry("title", Printable.escape(title)),
            entry("payloads", report.totals().payloads()),
            entry("connections", report.totals().connections()),
            entry("messages", report.messages()),
            entry("commands", hasPcTraffic ? knownCommands() : List.of()),
            entry("grounds", grounds.plain()),
            entry("emulated", report.origin() != Origin.NO_SIGN),
            entry("verdict", report.origin().verdict()),
            entry("reasons", report.originReasons()),
            entry("findingCount", report.findingCount()),
            entry("findings", report.findings().stream().map(PageWriter::plain).toList()),
            entry("tables", report.tables().stream().map(PageWriter::plain).toList())));
    summary.writeTo(page, "report");
    page.write(template.afterData());
    page.flush();
  }

  /** The search must know a command's name even if the capture never holds that command. */
  private static List<String> knownCommands() {
    return ClientBuild.ALL.stream()
        .flatMap(build -> build.commands().entries().stream())
        .map(CommandId::name)
        .distinct()
        .toList();
  }

  private void endBlock() throws IOException {
    rows.writeTo(page, "rows");
    details.writeTo(page, "details");
    rows = new Block();
    details = new Block();
    rowsInBlock = 0;
    messagesInBlock = 0;
    bytesInBlock = 0;
  }

  /** Masking the value is not enough: the hex would still hold it. */
  private Bits withoutSecrets(Bits bits, Field root) {
    BitEdits edits = new BitEdits(bits);
    Leaves.each(
        root,
        field -> {
          if (display.hides(field)) {
            edits.blank(field.offset(), field.end());
          }
        });
    return edits.toBits();
  }

  private List<Object> tree(Field field) {
    String value = field.children().isEmpty() ? Summary.valueOf(field) : "";
    return List.of(
        Printable.escape(field.name()),
        field.offset(),
        field.width(),
        value,
        display.hides(field),
        field.children().stream().map(this::tree).toList());
  }

  private static Map<String, Object> plain(Finding finding) {
    return Map.of(
        "connection",
        finding.conversation() == null ? 0 : finding.conversation().number(),
        "frame",
        finding.frame(),
        "message",
        finding.place().message(),
        "fromServer",
        finding.place().from() == Side.SERVER,
        "text",
        Printable.escape(finding.text()));
  }

  private static Map<String, Object> plain(ReportTable table) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (List<@Nullable Object> row : table.rows()) {
      List<@Nullable Object> cells = new ArrayList<>(row);
      cells.replaceAll(cell -> cell instanceof String text ? Printable.escape(text) : cell);
      rows.add(cells);
    }
    return Map.of(
        "key",
        table.key(),
        "title",
        table.title(),
        "headings",
        table.headings(),
        "rows",
        rows,
        "messages",
        table.places().stream().map(Place::message).toList());
  }
}
