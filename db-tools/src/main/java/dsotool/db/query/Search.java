package dsotool.db.query;

import dsotool.db.ClientDataException;
import dsotool.db.load.ClientData;
import dsotool.db.schema.Numbering;
import dsotool.db.sqlite.StoredRow;
import dsotool.db.sqlite.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * The rows that hold a text, those that have it in their Id first.
 *
 * @param truncated whether more rows match than the limit allowed
 */
public record Search(List<Match> matches, boolean truncated) {
  public static final int LONGEST_TEXT = 1000;

  /** A row, and the first of its columns that holds the text. */
  public record Match(FoundRow found, String column, String value) {}

  public static Search run(ClientData data, List<Table> tables, String text, int limit) {
    if (text.isEmpty() || text.length() > LONGEST_TEXT) {
      throw new ClientDataException(
          "the text to search for needs 1 to " + LONGEST_TEXT + " characters.");
    }
    List<Function<Table, List<String>>> passes =
        List.of(table -> table.idColumn().stream().toList(), Table::columns);
    Map<List<Object>, Match> matches = new LinkedHashMap<>();
    for (Function<Table, List<String>> pass : passes) {
      for (Table table : tables) {
        if (matches.size() > limit) {
          break;
        }
        List<String> columns = pass.apply(table);
        Numbering numbering = data.numbering(table.name());
        for (StoredRow row : table.containing(text, columns, limit + 1)) {
          matches.putIfAbsent(
              List.of(table.name(), row.rowid()),
              match(FoundRow.of(table, numbering, row), columns, text));
        }
      }
    }
    return new Search(matches.values().stream().limit(limit).toList(), matches.size() > limit);
  }

  private static Match match(FoundRow found, List<String> columns, String text) {
    String wanted = text.toLowerCase(Locale.ROOT);
    for (String column : columns) {
      Object value = found.row().columns().get(column);
      if (value != null
          && !(value instanceof byte[])
          && value.toString().toLowerCase(Locale.ROOT).contains(wanted)) {
        return new Match(found, column, value.toString());
      }
    }
    // SQLite matched a number that it spells differently from Java.
    return new Match(found, "", "");
  }
}
