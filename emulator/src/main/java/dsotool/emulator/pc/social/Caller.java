package dsotool.emulator.pc.social;

import dsotool.emulator.store.Names;
import dsotool.emulator.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The store as one character sees it, inside one transaction. It finds only its own realm's. */
public record Caller(Sql sql, int id, Instant now) {
  /** One who has left a map and not reached the next counts as online for so many seconds. */
  private static final int LONGEST_JOURNEY = 30;

  private static final int LONGEST_NAME = 32;
  private static final int SHORTEST_NAME = 3;

  @FunctionalInterface
  public interface Work<T> {
    T run(Caller caller) throws SQLException;
  }

  @FunctionalInterface
  public interface Change {
    void run(Caller caller) throws SQLException;
  }

  /** For a group or a guild. The client would take brackets for its own markup. */
  public static boolean isFitName(String name) {
    int length = name.codePointCount(0, name.length());
    return length >= SHORTEST_NAME
        && length <= LONGEST_NAME
        && Names.isVisible(name)
        && name.chars().noneMatch(letter -> "<>{}".indexOf(letter) >= 0);
  }

  /**
   * {@code clauses} is a constant that follows {@code SELECT ... FROM person}, a view of {@code
   * pc_character} with {@code online} added.
   */
  public List<Profile> people(String clauses, @Nullable Object... parameters) throws SQLException {
    return sql.list(
        """
        WITH person AS (
          SELECT *, coalesce(leased_to IN (SELECT token FROM tier), 0) OR (entry NOT NULL AND seen > ?) AS online
          FROM pc_character WHERE realm = (SELECT realm FROM pc_character WHERE id = ?))
        SELECT person.* FROM person
        """
            + clauses,
        Caller::profile,
        Stream.concat(Stream.of(seconds() - LONGEST_JOURNEY, id), Stream.of(parameters)).toArray());
  }

  public Optional<Profile> find(int character) throws SQLException {
    return people("WHERE id = ?", character).stream().findFirst();
  }

  /** In any letter case. */
  public Optional<Profile> named(String name) throws SQLException {
    return people("WHERE name_key = ?", Names.key(name)).stream().findFirst();
  }

  public Profile self() throws SQLException {
    return find(id).orElseThrow();
  }

  public long seconds() {
    return now.getEpochSecond();
  }

  public void tell(int character, News.Kind kind) throws SQLException {
    sql.update("INSERT INTO pc_news (character_id, kind) VALUES (?, ?)", character, kind.name());
  }

  /** As coming from this character. */
  public void tell(int character, News.Kind kind, int status, int subject) throws SQLException {
    sql.update(
        "INSERT INTO pc_news VALUES (NULL, ?, ?, ?, ?, ?)",
        character,
        kind.name(),
        status,
        subject,
        id);
  }

  private static Profile profile(ResultSet row) throws SQLException {
    return new Profile(
        row.getInt("id"),
        row.getString("name"),
        row.getInt("class"),
        row.getInt("gender"),
        row.getInt("level"),
        row.getString("map"),
        row.getBoolean("online"),
        Optional.of(row.getLong("seen")).filter(seen -> seen > 0).map(Instant::ofEpochSecond));
  }
}
