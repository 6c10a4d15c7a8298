package dsotool.emulator.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Statements inside one transaction. Values only ever travel as parameters. */
public final class Sql {
  /** Turns the current row into a value. */
  @FunctionalInterface
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  Sql(Connection connection) {
    this.connection = connection;
  }

  /** Returns the number of rows changed. */
  public int update(String statement, @Nullable Object... parameters) throws SQLException {
    return bind(statement, parameters).executeUpdate();
  }

  public <T> List<T> list(String query, Row<T> row, @Nullable Object... parameters)
      throws SQLException {
    List<T> values = new ArrayList<>();
    try (ResultSet rows = bind(query, parameters).executeQuery()) {
      while (rows.next()) {
        values.add(row.read(rows));
      }
    }
    return values;
  }

  /** For a query in which no key occurs twice. */
  public <K, V> Map<K, V> map(
      String query, Row<K> key, Row<V> value, @Nullable Object... parameters) throws SQLException {
    return list(query, row -> Map.entry(key.read(row), value.read(row)), parameters).stream()
        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** The values of each key, in the query's order. */
  public <K, V> Map<K, List<V>> groups(
      String query, Row<K> key, Row<V> value, @Nullable Object... parameters) throws SQLException {
    return list(query, row -> Map.entry(key.read(row), value.read(row)), parameters).stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... parameters)
      throws SQLException {
    return list(query, row, parameters).stream().findFirst();
  }

  /** The first column of a query that always has a row. */
  public int number(String query, @Nullable Object... parameters) throws SQLException {
    return first(query, row -> row.getInt(1), parameters).orElseThrow();
  }

  void script(String statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    }
  }

  /** Outside a transaction, and into an empty file. */
  void copyDatabase(Path target) throws IOException {
    try {
      update("VACUUM INTO ?", target.toAbsolutePath().toString());
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  void rollBack() throws SQLException {
    // The driver finalises a statement that has failed, so none is used again after a failure.
    List<PreparedStatement> stale = List.copyOf(prepared.values());
    prepared.clear();
    try {
      script("ROLLBACK");
    } finally {
      for (PreparedStatement statement : stale) {
        statement.close();
      }
    }
  }

  private PreparedStatement bind(String text, @Nullable Object[] parameters) throws SQLException {
    PreparedStatement statement = prepared.get(text);
    if (statement == null) {
      statement = connection.prepareStatement(text);
      prepared.put(text, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }
}
