package dsotool.cli.report;

import dsotool.captures.decode.Capture;
import dsotool.captures.report.Report;
import dsotool.captures.report.sheet.Finding;
import dsotool.captures.report.sheet.ReportTable;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints a report. */
final class ReportView {
  /** A terminal gets the head of a long table; JSON and the page get all of it. */
  private static final int MAX_PRINTED_ROWS = 100;

  private ReportView() {}

  static Map<String, @Nullable Object> toJson(Report report, List<ReportTable> tables) {
    Map<String, @Nullable Object> json = Json.object("payloads", report.totals().payloads());
    json.put("unrelated", report.totals().unrelated());
    json.put("messages", report.messages());
    String origin = report.origin().name().toLowerCase(Locale.ROOT).replace('_', '-');
    json.put(
        "origin",
        Json.object(
            "kind",
            origin,
            "verdict",
            report.origin().verdict(),
            "reasons",
            report.originReasons()));
    json.put("findingCount", report.findingCount());
    json.put("findings", report.findings().stream().map(ReportView::toJson).toList());
    for (ReportTable table : tables) {
      json.put(
          table.key(), table.rows().stream().map(row -> toJson(table.columns(), row)).toList());
    }
    return json;
  }

  static void print(Report report, List<ReportTable> tables, boolean whole, Output output) {
    Capture.Totals totals = report.totals();
    if (totals.cause() != null) {
      output.line("This capture is incomplete: " + totals.cause() + ".");
    }
    output.line(
        "%d messages in %d connections, from %d payloads%s."
            .formatted(
                report.messages(),
                totals.connections(),
                totals.payloads(),
                totals.unrelated() == 0 ? "" : " (" + totals.unrelated() + " of neither game)"));
    output.line(report.origin().verdict());
    report.originReasons().forEach(reason -> output.line("  - " + reason));
    output.line("");
    output.line(
        report.findingCount() == 0
            ? "No silent failure was found."
            : "Findings (" + report.findingCount() + ")");
    for (Finding finding : report.findings()) {
      String place =
          finding.conversation() == null
              ? "trace"
              : finding.conversation() + ", frame " + finding.frame();
      output.line("  " + place + ": " + finding.text());
    }
    for (ReportTable table : tables) {
      if (!table.rows().isEmpty()) {
        print(table, whole ? ReportTable.MAX_ROWS : MAX_PRINTED_ROWS, output);
      }
    }
  }

  private static void print(ReportTable table, int limit, Output output) {
    List<List<String>> rows = new ArrayList<>(List.of(table.headings()));
    table.rows().stream()
        .limit(limit)
        .forEach(row -> rows.add(row.stream().map(cell -> Objects.toString(cell, "-")).toList()));
    output.line("");
    output.line(table.title());
    output.table(rows);
    if (table.rows().size() > limit) {
      output.line(
          "... and " + (table.rows().size() - limit) + " more; --json and --html have them.");
    }
  }

  private static Map<String, @Nullable Object> toJson(Finding finding) {
    return Json.object(
        "kind",
        finding.kind(),
        "connection",
        finding.conversation() == null ? null : finding.conversation().number(),
        "frame",
        finding.conversation() == null ? null : finding.frame(),
        "text",
        finding.text());
  }

  private static Map<String, @Nullable Object> toJson(
      List<String> columns, List<@Nullable Object> row) {
    Map<String, @Nullable Object> json = Json.object();
    for (int i = 0; i < columns.size(); i++) {
      json.put(columns.get(i), row.get(i));
    }
    return json;
  }
}
