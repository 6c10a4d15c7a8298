package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The drivers' records and the leaderboards. Drivers who are level share a rank. */
public record Standings(Store store) {
  public record Track(int id, int races) {}

  public Standing of(Persona persona, DriverStat rankedBy) {
    return store.read(sql -> read(sql, persona, rankedBy));
  }

  /** {@code start} counts from 0. */
  public List<Standing> board(DriverStat rankedBy, int start, int count) {
    return store.read(
        sql ->
            sql.list(
                """
                SELECT id, name FROM ps2_stat JOIN ps2_persona ON id = persona_id
                WHERE stat = ? ORDER BY value DESC, persona_id LIMIT ? OFFSET ?
                """,
                row -> read(sql, Personas.read(row), rankedBy),
                rankedBy.name(),
                count,
                start));
  }

  public List<Track> popularTracks(int start, int count) {
    return store.read(
        sql ->
            sql.list(
                "SELECT id, races FROM ps2_track ORDER BY races DESC, id LIMIT ? OFFSET ?",
                row -> new Track(row.getInt(1), row.getInt(2)),
                count,
                start));
  }

  /** Adds a race, in which both drove, to their records. */
  static void count(Sql sql, RaceResult result, Persona host, Persona guest) throws SQLException {
    Standing hostBefore = read(sql, host, DriverStat.POINTS);
    Standing guestBefore = read(sql, guest, DriverStat.POINTS);
    advance(sql, result, hostBefore, guestBefore);
    advance(sql, result, guestBefore, hostBefore);
    sql.update(
        "INSERT INTO ps2_track VALUES (?, 1) ON CONFLICT DO UPDATE SET races = races + 1",
        result.track());
  }

  private static void advance(Sql sql, RaceResult result, Standing own, Standing other)
      throws SQLException {
    Map<DriverStat, Integer> totals =
        own.after(
            result.driveOf(own.persona()).orElseThrow(),
            result.driveOf(other.persona()).orElseThrow(),
            other.rank());
    for (Map.Entry<DriverStat, Integer> total : totals.entrySet()) {
      sql.update(
          "INSERT OR REPLACE INTO ps2_stat VALUES (?, ?, ?)",
          own.persona().id(),
          total.getKey().name(),
          total.getValue());
    }
  }

  private static Standing read(Sql sql, Persona persona, DriverStat rankedBy) throws SQLException {
    Map<DriverStat, Integer> totals = new EnumMap<>(DriverStat.class);
    sql.list(
            "SELECT stat, value FROM ps2_stat WHERE persona_id = ?",
            row -> Map.entry(DriverStat.valueOf(row.getString(1)), row.getInt(2)),
            persona.id())
        .forEach(total -> totals.put(total.getKey(), total.getValue()));
    int rank =
        totals.isEmpty()
            ? 0
            : sql.number(
                "SELECT count(*) + 1 FROM ps2_stat WHERE stat = ? AND value > ?",
                rankedBy.name(),
                totals.get(rankedBy));
    return new Standing(persona, rank, Collections.unmodifiableMap(totals));
  }
}
