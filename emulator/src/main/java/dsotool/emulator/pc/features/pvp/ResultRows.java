package dsotool.emulator.pc.features.pvp;

import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;

/** The rows of a character's results. */
final class ResultRows implements CharacterPart<Results> {
  static Tally tally(ResultSet row) throws SQLException {
    return new Tally(
        row.getInt("honour"),
        row.getInt("wins"),
        row.getInt("losses"),
        row.getInt("draws"),
        row.getInt("kills"),
        row.getInt("deaths"));
  }

  @Override
  public Key<Results> key() {
    return Results.KEY;
  }

  @Override
  public Results initial(Identity character, PlayerClass playerClass, Instant now) {
    return new Results(Map.of());
  }

  @Override
  public Results load(Sql sql, int id) throws SQLException {
    return new Results(
        sql.map(
            "SELECT * FROM pc_arena_result WHERE character_id = ?",
            row -> new Results.Period(row.getInt("mode"), row.getLong("day")),
            ResultRows::tally,
            id));
  }

  @Override
  public void save(Sql sql, int id, Results results) throws SQLException {
    sql.update("DELETE FROM pc_arena_result WHERE character_id = ?", id);
    for (Map.Entry<Results.Period, Tally> each : results.byPeriod().entrySet()) {
      Tally tally = each.getValue();
      sql.update(
          "INSERT INTO pc_arena_result VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
          id,
          each.getKey().mode(),
          each.getKey().day(),
          tally.honour(),
          tally.wins(),
          tally.losses(),
          tally.draws(),
          tally.kills(),
          tally.deaths());
    }
  }
}
