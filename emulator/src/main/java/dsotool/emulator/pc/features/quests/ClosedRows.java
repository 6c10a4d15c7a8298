package dsotool.emulator.pc.features.quests;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The rows of the quests that are closed, and of the chapters that are begun. */
record ClosedRows() implements CharacterPart<ClosedQuests> {
  @Override
  public Key<ClosedQuests> key() {
    return ClosedQuests.KEY;
  }

  @Override
  public ClosedQuests initial(Identity character, PlayerClass playerClass, Instant now) {
    return new ClosedQuests(Map.of(), Set.of());
  }

  @Override
  public ClosedQuests load(Sql sql, int id) throws SQLException {
    return new ClosedQuests(
        sql.map(
            "SELECT * FROM pc_quest_closed WHERE character_id = ?",
            row -> row.getString("quest"),
            row -> Instant.ofEpochSecond(row.getLong("closed")),
            id),
        Set.copyOf(
            sql.list(
                "SELECT chapter FROM pc_chapter WHERE character_id = ?",
                row -> row.getString(1),
                id)));
  }

  @Override
  public void save(Sql sql, int id, ClosedQuests closed) throws SQLException {
    // A save changes one quest of a thousand.
    Map<String, Instant> unsaved = new HashMap<>(closed.byQuest());
    for (Map.Entry<String, Instant> stored : load(sql, id).byQuest().entrySet()) {
      if (!unsaved.remove(stored.getKey(), stored.getValue())) {
        sql.update(
            "DELETE FROM pc_quest_closed WHERE character_id = ? AND quest = ?",
            id,
            stored.getKey());
      }
    }
    for (Map.Entry<String, Instant> each : unsaved.entrySet()) {
      sql.update(
          "INSERT INTO pc_quest_closed VALUES (?, ?, ?)",
          id,
          each.getKey(),
          each.getValue().getEpochSecond());
    }
    for (String chapter : closed.chapters()) {
      sql.update("INSERT OR IGNORE INTO pc_chapter VALUES (?, ?)", id, chapter);
    }
  }
}
