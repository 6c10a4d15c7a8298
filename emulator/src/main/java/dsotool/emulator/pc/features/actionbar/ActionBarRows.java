package dsotool.emulator.pc.features.actionbar;

import dsotool.db.GameData;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;

/** The rows of a character's action bars. */
record ActionBarRows(GameData data) implements CharacterPart<ActionBars> {
  @Override
  public Key<ActionBars> key() {
    return ActionBars.KEY;
  }

  @Override
  public ActionBars initial(Identity character, PlayerClass playerClass, Instant now) {
    return FirstBar.of(playerClass);
  }

  @Override
  public ActionBars load(Sql sql, int id) throws SQLException {
    return new ActionBars(
        sql.map(
            "SELECT * FROM pc_action_slot WHERE character_id = ?",
            row -> new ActionBars.Place(row.getInt("bar"), row.getInt("position")),
            row -> new ActionBars.Shortcut(row.getInt("kind"), row.getString("target")),
            id));
  }

  @Override
  public void save(Sql sql, int id, ActionBars bars) throws SQLException {
    sql.update("DELETE FROM pc_action_slot WHERE character_id = ?", id);
    for (Map.Entry<ActionBars.Place, ActionBars.Shortcut> slot : bars.filled().entrySet()) {
      sql.update(
          "INSERT INTO pc_action_slot VALUES (?, ?, ?, ?, ?)",
          id,
          slot.getKey().bar(),
          slot.getKey().position(),
          slot.getValue().kind(),
          slot.getValue().id());
    }
  }

  @Override
  public Stream<String> unknownIds(ActionBars bars) {
    return bars.filled().values().stream()
        .filter(shortcut -> !shortcut.isKnownTo(data))
        .map(ActionBars.Shortcut::id)
        .sorted();
  }
}
