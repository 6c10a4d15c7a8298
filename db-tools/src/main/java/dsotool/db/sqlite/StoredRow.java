package dsotool.db.sqlite;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole row as the file holds it.
 *
 * @param id empty in a table that has no Id
 * @param columns in the table's order: text, numbers, byte arrays and nulls
 */
public record StoredRow(long rowid, String id, Map<String, @Nullable Object> columns) {}
