package dsotool.db.sqlite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One table. Every name in its queries comes from the file and is quoted; values are bound. */
public final class Table {
  private static final int NO_LIMIT = -1;

  private final Database database;
  private final String name;
  private final String rowid;

  Table(Database database, String name, boolean hasRowid) {
    this.database = database;
    this.name = name;
    this.rowid = hasRowid ? "_rowid_" : "row_number() OVER ()";
  }

  public String name() {
    return name;
  }

  public List<String> columns() {
    return strings("SELECT name FROM pragma_table_info(?)", List.of(name));
  }

  /** The column's name as the file spells it. */
  public Optional<String> column(String wanted) {
    return columns().stream().filter(wanted::equalsIgnoreCase).findFirst();
  }

  /** The column that names a row. */
  public Optional<String> idColumn() {
    return column("Id").or(() -> column("MapTemplate"));
  }

  public long count() {
    return database.query(
        "SELECT count(*) FROM " + quote(name), List.of(), row -> row.next() ? row.getLong(1) : 0);
  }

  public List<String> ids() {
    return idColumn()
        .map(id -> strings("SELECT " + quote(id) + " FROM " + quote(name), List.of()))
        .orElse(List.of());
  }

  /** Visits every row in rowid order. A row can be read only during its visit. */
  public void forEach(Consumer<Row> visitor) {
    visit("1", List.of(), NO_LIMIT, visitor);
  }

  public Optional<StoredRow> withRowid(long wanted) {
    return select("\"#\" = ?", List.of(wanted), 1).stream().findFirst();
  }

  /** The first row with exactly this Id, or else with one that differs in case or padding. */
  public Optional<StoredRow> withId(String id) {
    return idColumn()
        .map(Table::quote)
        .flatMap(
            column ->
                Stream.of(column + " = ?", "trim(" + column + ") = ? COLLATE NOCASE")
                    .map(condition -> select(condition, List.of(id), 1))
                    .filter(rows -> !rows.isEmpty())
                    .map(rows -> rows.get(0))
                    .findFirst());
  }

  /** The rows that have exactly one of these Ids. */
  public List<StoredRow> withIds(List<String> ids) {
    String marks = String.join(", ", Collections.nCopies(ids.size(), "?"));
    return idColumn()
        .map(id -> select(quote(id) + " IN (" + marks + ")", ids, NO_LIMIT))
        .orElse(List.of());
  }

  /** The first rows that hold the text in one of these columns, in any ASCII letter case. */
  public List<StoredRow> containing(String text, List<String> columns, int limit) {
    if (columns.isEmpty()) {
      return List.of();
    }
    // A list, since a chain of ORs over a wide table is deeper than SQLite allows.
    String condition =
        columns.stream()
            .map(Table::quote)
            .map(column -> "typeof(%s) <> 'blob' AND %1$s LIKE ?1 ESCAPE '!'".formatted(column))
            .collect(Collectors.joining(", ", "1 IN (", ")"));
    return select(condition, List.of("%" + text.replaceAll("[!%_]", "!$0") + "%"), limit);
  }

  private List<StoredRow> select(String condition, List<?> arguments, int limit) {
    String id = idColumn().orElse("Id");
    List<StoredRow> rows = new ArrayList<>();
    visit(
        condition,
        arguments,
        limit,
        row -> rows.add(new StoredRow(row.rowid(), row.text(id), row.values())));
    return rows;
  }

  private void visit(String condition, List<?> arguments, int limit, Consumer<Row> visitor) {
    String sql =
        "SELECT * FROM (SELECT %s AS \"#\", * FROM %s) WHERE %s ORDER BY 1 LIMIT %s"
            .formatted(rowid, quote(name), condition, limit);
    database.query(
        sql,
        arguments,
        found -> {
          Row row = new Row(database, name, found);
          while (found.next()) {
            visitor.accept(row);
          }
          return row;
        });
  }

  private List<String> strings(String sql, List<?> arguments) {
    return database.query(
        sql,
        arguments,
        found -> {
          List<String> strings = new ArrayList<>();
          while (found.next()) {
            Optional.ofNullable(found.getString(1)).ifPresent(strings::add);
          }
          return strings;
        });
  }

  private static String quote(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }
}
