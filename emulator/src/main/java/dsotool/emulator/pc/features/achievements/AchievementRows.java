package dsotool.emulator.pc.features.achievements;

import dsotool.db.social.Achievement;
import dsotool.db.template.Catalog;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The rows of a character's achievements. For one of the account, its best character's counts. */
record AchievementRows(Catalog<Achievement> all) implements CharacterPart<Attainments> {
  private record Row(boolean own, String key, Attainments.State state) {}

  @Override
  public Key<Attainments> key() {
    return Attainments.KEY;
  }

  @Override
  public Attainments initial(Identity character, PlayerClass playerClass, Instant now) {
    return new Attainments(Map.of());
  }

  @Override
  public Attainments load(Sql sql, int id) throws SQLException {
    Map<String, Attainments.State> states = new HashMap<>();
    for (Row row :
        sql.list(
            """
            SELECT character_id, achievement, progress, earned FROM pc_character own
            JOIN pc_character other USING (account_id, realm) JOIN pc_achievement ON character_id = other.id
            WHERE own.id = ? ORDER BY earned NULLS LAST, progress DESC
            """,
            row ->
                new Row(
                    row.getInt(1) == id,
                    row.getString(2),
                    new Attainments.State(
                        row.getInt(3),
                        row.getObject(4) == null
                            ? Optional.empty()
                            : Optional.of(Instant.ofEpochSecond(row.getLong(4))))),
            id)) {
      if (row.own || all.find(row.key).filter(Achievement::forAccount).isPresent()) {
        states.putIfAbsent(row.key, row.state);
      }
    }
    return new Attainments(Map.copyOf(states));
  }

  @Override
  public void save(Sql sql, int id, Attainments attainments) throws SQLException {
    for (Map.Entry<String, Attainments.State> each : attainments.byKey().entrySet()) {
      sql.update(
          "INSERT INTO pc_achievement VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET progress ="
              + " ?3, earned = ?4 WHERE progress <> ?3 OR earned IS NOT ?4",
          id,
          each.getKey(),
          each.getValue().progress(),
          each.getValue().earned().map(Instant::getEpochSecond).orElse(null));
    }
  }
}
