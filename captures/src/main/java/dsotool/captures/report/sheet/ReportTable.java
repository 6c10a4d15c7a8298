package dsotool.captures.report.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One section of a report, for the terminal, JSON and the page alike.
 *
 * @param key its name in JSON
 * @param columns in camel case, as JSON keys
 * @param rows numbers, text and nulls
 * @param places the message behind each row, or the first of several; empty if the rows are not
 *     about messages
 */
public record ReportTable(
    String key,
    String title,
    List<String> columns,
    List<List<@Nullable Object>> rows,
    List<Place> places) {
  /** No table, and no map behind one, grows past this. */
  public static final int MAX_ROWS = 10_000;

  public static List<@Nullable Object> row(@Nullable Object... cells) {
    return Arrays.asList(cells);
  }

  /** The columns in words. */
  public List<String> headings() {
    return columns.stream()
        .map(column -> column.replaceAll("([A-Z])", " $1").toUpperCase(Locale.ROOT))
        .toList();
  }
}
