package dsotool.emulator.pc.saved;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.world.VisitedMaps;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Set;

/** The rows of the maps that a character has entered. */
record VisitedMapRows() implements CharacterPart<VisitedMaps> {
  @Override
  public Key<VisitedMaps> key() {
    return VisitedMaps.KEY;
  }

  @Override
  public VisitedMaps initial(Identity character, PlayerClass playerClass, Instant now) {
    return new VisitedMaps(Set.of());
  }

  @Override
  public VisitedMaps load(Sql sql, int id) throws SQLException {
    return new VisitedMaps(
        Set.copyOf(
            sql.list(
                "SELECT name FROM pc_visited_map WHERE character_id = ?",
                row -> row.getString(1),
                id)));
  }

  @Override
  public void save(Sql sql, int id, VisitedMaps visited) throws SQLException {
    for (String name : visited.names()) {
      sql.update("INSERT OR IGNORE INTO pc_visited_map VALUES (?, ?)", id, name);
    }
  }
}
