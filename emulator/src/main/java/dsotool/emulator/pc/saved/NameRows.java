package dsotool.emulator.pc.saved;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Set;
import java.util.function.Function;

/**
 * A part that is a set of names which only grows, in a table of a character's id and one name.
 *
 * @param table a constant, like {@code column}
 */
public record NameRows<T>(
    Key<T> key,
    String table,
    String column,
    Function<Set<String>, T> make,
    Function<T, Set<String>> names)
    implements CharacterPart<T> {

  @Override
  public T initial(Identity character, PlayerClass playerClass, Instant now) {
    return make.apply(Set.of());
  }

  @Override
  public T load(Sql sql, int id) throws SQLException {
    return make.apply(
        Set.copyOf(
            sql.list(
                "SELECT " + column + " FROM " + table + " WHERE character_id = ?",
                row -> row.getString(1),
                id)));
  }

  @Override
  public void save(Sql sql, int id, T value) throws SQLException {
    for (String name : names.apply(value)) {
      sql.update("INSERT OR IGNORE INTO " + table + " VALUES (?, ?)", id, name);
    }
  }
}
