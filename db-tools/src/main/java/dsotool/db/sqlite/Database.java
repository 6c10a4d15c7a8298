package dsotool.db.sqlite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.db.ClientDataException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteLimits;

/** An SQLite database that is only read. One thread uses it at a time. */
public final class Database implements AutoCloseable {
  /** The first bytes of every SQLite file. */
  public static final String MAGIC = "SQLite format 3\0";

  /** Two header bytes: 2 in a file that keeps a write-ahead log, and otherwise 1. */
  private static final int FORMAT_VERSIONS = 18;

  private static final int HEADER_BYTES = 100;

  /** Stops a crafted file from filling the memory with one value. */
  private static final int LONGEST_VALUE = 16 << 20;

  private final String name;
  private final Connection connection;
  private final Map<String, Table> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final SkippedValues oddities = new SkippedValues();

  private Database(String name, SQLiteConnection connection) throws SQLException {
    this.name = name;
    this.connection = connection;
    try (Statement statement = connection.createStatement()) {
      connection.setLimit(SQLiteLimits.SQLITE_LIMIT_LENGTH, LONGEST_VALUE);
      statement.execute("PRAGMA trusted_schema = OFF");
      // Views and virtual tables are left out: they would run the file's own code.
      try (ResultSet found =
          statement.executeQuery(
              "SELECT name, wr FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB"
                  + " 'sqlite_*'")) {
        while (found.next()) {
          String table = found.getString(1);
          boolean withoutRowid = found.getBoolean(2);
          tables.put(table, new Table(this, table, !withoutRowid));
        }
      }
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** Opens a file without locking it or writing beside it, so a read-only folder will do. */
  public static Database open(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    // A log that an editor has not merged yet holds rows, and "immutable" would miss them.
    boolean beingEdited = Path.of(file + "-wal").toFile().length() > 0;
    String address = SqliteLibrary.url(file) + (beingEdited ? "" : "?immutable=1");
    try {
      return new Database(file.toString(), connect(address, config));
    } catch (SQLException e) {
      throw unreadable(file.toString(), e);
    }
  }

  /** Opens the bytes of a database file, and may change the array. */
  public static Database open(String name, byte[] file) {
    if (file.length < HEADER_BYTES
        || !new String(file, 0, MAGIC.length(), ISO_8859_1).equals(MAGIC)) {
      throw new ClientDataException(
          name + " is not an SQLite database. Name the client's static.db4, or its folder.");
    }
    // SQLite cannot look for a write-ahead log beside a file that is in memory.
    Arrays.fill(file, FORMAT_VERSIONS, FORMAT_VERSIONS + 2, (byte) 1);
    try {
      SQLiteConnection connection = connect("jdbc:sqlite::memory:", new SQLiteConfig());
      connection.deserialize("main", file);
      return new Database(name, connection);
    } catch (SQLException e) {
      throw unreadable(name, e);
    }
  }

  private static SQLiteConnection connect(String address, SQLiteConfig config) throws SQLException {
    SqliteLibrary.load();
    return (SQLiteConnection) config.createConnection(address);
  }

  /** The tables, sorted by name. */
  public List<Table> tables() {
    return List.copyOf(tables.values());
  }

  /** The table of that name, in any letter case. */
  public Optional<Table> table(String tableName) {
    return Optional.ofNullable(tables.get(tableName));
  }

  /** Converts each row of a table, keeping the results that are present. No table, no rows. */
  public <T> List<T> read(String tableName, Function<Row, Optional<T>> reader) {
    List<T> results = new ArrayList<>();
    table(tableName)
        .ifPresent(table -> table.forEach(row -> reader.apply(row).ifPresent(results::add)));
    return List.copyOf(results);
  }

  /** The number in the file's header that says which program wrote it. */
  public int applicationId() {
    return query("PRAGMA application_id", List.of(), found -> found.next() ? found.getInt(1) : 0);
  }

  /** What is wrong with the file's structure, if anything. This reads all of it. */
  public Optional<String> damage() {
    String verdict =
        query(
            "PRAGMA quick_check(1)", List.of(), found -> found.next() ? found.getString(1) : "ok");
    return verdict.equals("ok") ? Optional.empty() : Optional.of(verdict.replace('\n', ' '));
  }

  /** The values that rows read so far could not make sense of. */
  public SkippedValues oddities() {
    return oddities;
  }

  <T> T query(String sql, List<?> arguments, Results<T> results) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < arguments.size(); i++) {
        statement.setObject(i + 1, arguments.get(i));
      }
      try (ResultSet found = statement.executeQuery()) {
        return results.read(found);
      }
    } catch (SQLException e) {
      throw unreadable(e);
    }
  }

  ClientDataException unreadable(SQLException e) {
    return unreadable(name, e);
  }

  private static ClientDataException unreadable(String name, SQLException e) {
    // The driver writes "[CODE] its own words (SQLite's words)".
    String cause = String.valueOf(e.getMessage()).replaceFirst("^\\[.*?\\((.*)\\)$", "$1");
    return new ClientDataException(
        name + " cannot be read: " + cause + ". Copy it from the client again.", e);
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw unreadable(e);
    }
  }

  @FunctionalInterface
  interface Results<T> {
    T read(ResultSet found) throws SQLException;
  }
}
