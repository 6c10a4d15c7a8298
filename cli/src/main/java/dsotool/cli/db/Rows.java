package dsotool.cli.db;

import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.db.query.FoundRow;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a row appears in results. */
final class Rows {
  private Rows() {}

  /** The fields that say which row this is. */
  static Map<String, @Nullable Object> identity(FoundRow found) {
    return Json.object(
        "table",
        found.table(),
        "rowid",
        found.row().rowid(),
        "wireIndex",
        found.wireIndex().isPresent() ? found.wireIndex().getAsLong() : null,
        "id",
        found.row().id().isEmpty() ? null : found.row().id());
  }

  static String heading(FoundRow found) {
    String index =
        found.wireIndex().isPresent()
            ? "wire index %s (0x%1$x)".formatted(found.wireIndex().getAsLong())
            : "no wire index";
    String id = found.row().id();
    return (id.isEmpty() ? "" : id + ": ")
        + found.table()
        + ", rowid "
        + found.row().rowid()
        + ", "
        + index;
  }

  /** Every column, with blobs in hex. */
  static Map<String, @Nullable Object> columns(FoundRow found) {
    Map<String, @Nullable Object> columns = new LinkedHashMap<>(found.row().columns());
    columns.replaceAll(
        (name, value) -> value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value);
    return columns;
  }

  static Map<String, @Nullable Object> json(FoundRow found) {
    Map<String, @Nullable Object> json = identity(found);
    json.put("columns", columns(found));
    return json;
  }

  /** The row as it is stored. Text leaves out the empty columns, which are most of them. */
  static void print(FoundRow found, Output output) {
    if (output.json()) {
      output.printJson(json(found));
      return;
    }
    output.line(heading(found));
    output.table(
        columns(found).entrySet().stream()
            .map(column -> List.of("  " + column.getKey(), Objects.toString(column.getValue(), "")))
            .filter(line -> !line.get(1).isEmpty())
            .toList());
  }
}
