package dsotool.db.query;

import dsotool.db.schema.Numbering;
import dsotool.db.sqlite.StoredRow;
import dsotool.db.sqlite.Table;
import java.util.OptionalLong;

/** A row, with its table and its number on the wire. */
public record FoundRow(String table, StoredRow row, OptionalLong wireIndex) {
  static FoundRow of(Table table, Numbering numbering, StoredRow row) {
    return new FoundRow(table.name(), row, numbering.indexOf(row.rowid()));
  }
}
