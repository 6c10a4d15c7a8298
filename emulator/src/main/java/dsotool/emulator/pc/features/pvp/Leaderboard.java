package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.social.Caller;
import java.sql.SQLException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Optional;

/** Everyone who has a result on one board, by honour. */
record Leaderboard(List<Line> lines) {
  // The boards, by their numbers on the wire. The first two are those of the modes.
  static final int ALL_TIME = 4;
  private static final int TEAM = 1;
  private static final int DAILY = 2;
  private static final int WEEKLY = 3;

  /** The best has rank 0. */
  record Line(int rank, int character, String name, int characterClass, Tally tally) {}

  /** That days and weeks turn at midnight UTC, and on Monday, is a guess. */
  static Leaderboard of(Caller caller, int board) throws SQLException {
    LocalDate today = LocalDate.ofInstant(caller.now(), ZoneOffset.UTC);
    LocalDate since =
        board == DAILY
            ? today
            : board == WEEKLY
                ? today.with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY))
                : LocalDate.EPOCH;
    return new Leaderboard(
        caller
            .sql()
            .list(
                """
                SELECT row_number() OVER (ORDER BY sum(honour) DESC, id) - 1 AS rank, id, name, class, sum(honour) AS honour,
                  sum(wins) AS wins, sum(losses) AS losses, sum(draws) AS draws, sum(kills) AS kills, sum(deaths) AS deaths
                FROM pc_arena_result JOIN pc_character ON id = character_id
                WHERE realm = (SELECT realm FROM pc_character WHERE id = ?1) AND day >= ?2 AND (?3 > ?4 OR mode = ?3)
                GROUP BY id ORDER BY rank
                """,
                row ->
                    new Line(
                        row.getInt("rank"),
                        row.getInt("id"),
                        row.getString("name"),
                        row.getInt("class"),
                        ResultRows.tally(row)),
                caller.id(),
                since.toEpochDay(),
                board,
                TEAM));
  }

  Optional<Line> find(int character) {
    return lines.stream().filter(line -> line.character == character).findFirst();
  }
}
