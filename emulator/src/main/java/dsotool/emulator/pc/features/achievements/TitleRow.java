package dsotool.emulator.pc.features.achievements;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.Company;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;

/** The title that a character has chosen. */
final class TitleRow implements CharacterPart<Company.Title> {
  static final Key<Company.Title> KEY = new Key<>("title");

  @Override
  public Key<Company.Title> key() {
    return KEY;
  }

  @Override
  public Company.Title initial(Identity character, PlayerClass playerClass, Instant now) {
    return Company.Title.NONE;
  }

  @Override
  public Company.Title load(Sql sql, int id) throws SQLException {
    return sql.first(
            "SELECT title_type, title FROM pc_character WHERE id = ?",
            row -> new Company.Title(row.getInt(1), row.getString(2)),
            id)
        .orElseThrow();
  }

  @Override
  public void save(Sql sql, int id, Company.Title title) throws SQLException {
    sql.update(
        "UPDATE pc_character SET title_type = ?, title = ? WHERE id = ?",
        title.type(),
        title.id(),
        id);
  }
}
