package dsotool.captures.report;

import dsotool.captures.decode.Capture;
import dsotool.captures.report.sheet.Finding;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.ReportTable;
import java.util.List;

/**
 * What happened in a capture. Text from the wire is in it as it came, so whoever shows it escapes
 * it.
 *
 * @param findingCount more than are listed, if there were very many
 * @param tables some may have no rows
 */
public record Report(
    Capture.Totals totals,
    long messages,
    Origin origin,
    List<String> originReasons,
    List<Finding> findings,
    long findingCount,
    List<ReportTable> tables) {}
