package dsotool.db.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.grammar.Tokens;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The current row of a query. A missing column, NULL and empty text all read as absent; a value
 * that makes no sense reads as absent too, and is noted in the database's {@link SkippedValues}.
 */
public final class Row {
  private static final int ROWID = 1;
  private static final int MISSING = 0;

  private final Database database;
  private final String table;
  private final ResultSet cursor;
  private final List<String> columns = new ArrayList<>();
  private final Map<String, Integer> positions = new HashMap<>();

  Row(Database database, String table, ResultSet cursor) throws SQLException {
    this.database = database;
    this.table = table;
    this.cursor = cursor;
    for (int position = ROWID + 1; position <= cursor.getMetaData().getColumnCount(); position++) {
      columns.add(cursor.getMetaData().getColumnLabel(position));
    }
  }

  public long rowid() {
    return valueAt(ROWID) instanceof Number rowid ? rowid.longValue() : 0;
  }

  /** Whether the table has this column at all. */
  public boolean has(String column) {
    return positions.computeIfAbsent(column, this::positionOf) != MISSING;
  }

  public String text(String column) {
    return asText(value(column));
  }

  public List<String> columns() {
    return Collections.unmodifiableList(columns);
  }

  public OptionalDouble optionalNumber(String column) {
    Object value = value(column);
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return OptionalDouble.of(number.doubleValue());
    }
    String text = asText(value);
    if (text.isEmpty()) {
      return OptionalDouble.empty();
    }
    OptionalDouble number = Tokens.number(text);
    if (number.isEmpty()) {
      note(column, "'" + text + "' is not a number");
    }
    return number;
  }

  public double number(String column) {
    return number(column, 0);
  }

  public double number(String column, double absent) {
    return optionalNumber(column).orElse(absent);
  }

  public int integer(String column) {
    return (int) number(column);
  }

  public boolean flag(String column) {
    return flag(column, false);
  }

  /** Any value but zero and {@code false} is true. */
  public boolean flag(String column, boolean absent) {
    Object value = value(column);
    if (value instanceof Number number) {
      return number.doubleValue() != 0;
    }
    String text = asText(value);
    return text.isEmpty()
        ? absent
        : !text.equalsIgnoreCase("false") && Tokens.number(text).orElse(1) != 0;
  }

  public byte[] blob(String column) {
    return value(column) instanceof byte[] bytes ? bytes : new byte[0];
  }

  /** The pieces of a column that is a list. */
  public List<String> words(String column, String separators) {
    return Tokens.split(text(column), separators);
  }

  /** The pieces of a list that the parser understands. */
  public <T> List<T> list(String column, String separators, Function<String, Optional<T>> parser) {
    List<T> parsed = new ArrayList<>();
    for (String piece : words(column, separators)) {
      Optional<T> value = parser.apply(piece);
      if (value.isPresent()) {
        parsed.add(value.get());
      } else {
        note(column, "'" + piece + "' is unknown");
      }
    }
    return List.copyOf(parsed);
  }

  /** Records that a value of this row was passed over. */
  public void note(String column, String problem) {
    database.oddities().add(table + " rowid " + rowid() + ", " + column + ": " + problem);
  }

  Map<String, @Nullable Object> values() {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      values.put(columns.get(i), valueAt(ROWID + 1 + i));
    }
    return Collections.unmodifiableMap(values);
  }

  private @Nullable Object value(String column) {
    int position = positions.computeIfAbsent(column, this::positionOf);
    return position == MISSING ? null : valueAt(position);
  }

  private int positionOf(String column) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).equalsIgnoreCase(column)) {
        return ROWID + 1 + i;
      }
    }
    return MISSING;
  }

  private @Nullable Object valueAt(int position) {
    try {
      return cursor.getObject(position);
    } catch (SQLException e) {
      throw database.unreadable(e);
    }
  }

  private static String asText(@Nullable Object value) {
    if (value == null) {
      return "";
    }
    return (value instanceof byte[] bytes ? new String(bytes, UTF_8) : value.toString()).strip();
  }
}
