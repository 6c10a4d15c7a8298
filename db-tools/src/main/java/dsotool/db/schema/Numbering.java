package dsotool.db.schema;

import static java.util.Objects.requireNonNull;

import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How the rows of one table are numbered on the wire. */
public sealed interface Numbering {
  /** The wire index of a row, if it has one. */
  OptionalLong indexOf(long rowid);

  /** The rowids that would have this wire index. */
  List<Long> rowidsOf(long index);

  /** The table's own rule, unless one of the offsets is for this table. */
  static Numbering of(Database database, String table, List<Offset> offsets) {
    NavigableMap<Long, Integer> steps = new TreeMap<>();
    for (Offset offset : offsets) {
      if (Tables.resolve(database, offset.table()).name().equalsIgnoreCase(table)) {
        steps.put(offset.firstRowid(), offset.amount());
      }
    }
    if (steps.isEmpty() && Listed.covers(table)) {
      return Listed.read(database, table);
    }
    steps.putIfAbsent(Offset.EVERY_ROW, Offset.USUAL);
    return new ByRowid(steps);
  }

  /** The rowid plus an amount; each amount holds from its rowid to the next one's. */
  record ByRowid(NavigableMap<Long, Integer> steps) implements Numbering {
    @Override
    public OptionalLong indexOf(long rowid) {
      long index = rowid + requireNonNull(steps.floorEntry(rowid)).getValue();
      return index < 0 ? OptionalLong.empty() : OptionalLong.of(index);
    }

    @Override
    public List<Long> rowidsOf(long index) {
      return steps.values().stream()
          .map(amount -> index - amount)
          .filter(rowid -> indexOf(rowid).equals(OptionalLong.of(index)))
          .toList();
    }
  }

  /** The small tables whose index is a row's position, or one of its columns. */
  record Listed(Map<Long, Long> indexByRowid) implements Numbering {
    private static boolean covers(String table) {
      return Stream.of(Tables.PLAYER, Tables.REMOTE_PLAYER, Tables.TRAVEL_MAP)
          .anyMatch(table::equalsIgnoreCase);
    }

    private static Listed read(Database database, String table) {
      boolean byColumn = table.equalsIgnoreCase(Tables.TRAVEL_MAP);
      Map<Long, Long> indexes = new LinkedHashMap<>();
      Consumer<Row> number =
          row ->
              indexes.put(
                  row.rowid(), byColumn ? row.integer("MapLookupIndex") - 1L : indexes.size());
      database.table(table).ifPresent(found -> found.forEach(number));
      indexes.values().removeIf(index -> index < 0);
      return new Listed(indexes);
    }

    @Override
    public OptionalLong indexOf(long rowid) {
      Long index = indexByRowid.get(rowid);
      return index == null ? OptionalLong.empty() : OptionalLong.of(index);
    }

    @Override
    public List<Long> rowidsOf(long index) {
      return indexByRowid.entrySet().stream()
          .filter(row -> row.getValue() == index)
          .map(Map.Entry::getKey)
          .toList();
    }
  }
}
