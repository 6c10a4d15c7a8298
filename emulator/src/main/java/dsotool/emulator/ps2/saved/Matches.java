package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** Races that have started. Results come on a new connection, and the relay may run elsewhere. */
public record Matches(Store store, InstantSource calendar) {
  /** Longer than a race over the full distance. */
  public static final Duration ON_RECORD = Duration.ofHours(6);

  private static final Duration RELAY_LIFE = Duration.ofHours(2);
  private static final Duration RELAY_AFTER_RESULT = Duration.ofSeconds(90);

  /** {@code ip} is where the persona's lobby connection comes from. */
  public record Entrant(Persona persona, int ip) {}

  /** {@code when} is in Unix seconds, and no other match of either player has it. */
  public record Start(long when, boolean relayed) {}

  public record Relayed(long id, int hostIp, int guestIp) {}

  public enum Verdict {
    COUNTED,
    UNRANKED,
    ALREADY_REPORTED,
    NO_SUCH_MATCH,
    IMPOSSIBLE
  }

  private record Match(Persona host, Persona guest, long id, boolean reported) {}

  public Start start(Entrant host, Entrant guest, boolean relayRuns) {
    long now = now();
    int hostId = host.persona.id();
    int guestId = guest.persona.id();
    return store.write(
        sql -> {
          sql.update("DELETE FROM ps2_match WHERE started < ?", now - ON_RECORD.toSeconds());
          // Whoever starts a race has left the one before it.
          sql.update(
              "UPDATE ps2_match SET relay_until = 0 WHERE host_id IN (?1, ?2) OR guest_id IN (?1,"
                  + " ?2)",
              hostId,
              guestId);
          long latest =
              sql.first(
                      "SELECT max(started) FROM ps2_match WHERE host_id IN (?1, ?2) OR guest_id IN"
                          + " (?1, ?2)",
                      row -> row.getLong(1),
                      hostId,
                      guestId)
                  .orElseThrow();
          Start start =
              new Start(Math.max(now, latest + 1), relayRuns && canRelay(sql, host.ip, guest.ip));
          sql.update(
              "INSERT INTO ps2_match (host_id, guest_id, started, host_ip, guest_ip, relay_until)"
                  + " VALUES (?, ?, ?, ?, ?, ?)",
              hostId,
              guestId,
              start.when,
              host.ip,
              guest.ip,
              start.relayed ? now + RELAY_LIFE.toSeconds() : 0);
          return start;
        });
  }

  /** Only the first possible report of a match, by one of its two players, has any effect. */
  public Verdict report(Persona reporter, long when, RaceResult result) {
    return store.write(
        sql -> {
          Match match = find(sql, reporter, when).orElse(null);
          if (match == null) {
            return Verdict.NO_SUCH_MATCH;
          }
          if (match.reported) {
            return Verdict.ALREADY_REPORTED;
          }
          if (!result.isPossible()
              || result.driveOf(match.host).isEmpty()
              || result.driveOf(match.guest).isEmpty()) {
            return Verdict.IMPOSSIBLE;
          }
          sql.update(
              "UPDATE ps2_match SET reported = 1, relay_until = min(relay_until, ?) WHERE id = ?",
              now() + RELAY_AFTER_RESULT.toSeconds(),
              match.id);
          if (!result.ranked()) {
            return Verdict.UNRANKED;
          }
          Standings.count(sql, result, match.host, match.guest);
          return Verdict.COUNTED;
        });
  }

  /** The matches that the relay should carry now. No address is in two of them. */
  public List<Relayed> relayed() {
    return store.read(
        sql ->
            sql.list(
                "SELECT id, host_ip, guest_ip FROM ps2_match WHERE relay_until > ?",
                row -> new Relayed(row.getLong(1), row.getInt(2), row.getInt(3)),
                now()));
  }

  public void stopRelaying(Relayed match) {
    store.change(sql -> sql.update("UPDATE ps2_match SET relay_until = 0 WHERE id = ?", match.id));
  }

  /** A datagram says nothing of its sender but the address, so each must mean one player. */
  private boolean canRelay(Sql sql, int hostIp, int guestIp) throws SQLException {
    return hostIp != guestIp
        && sql.number(
                "SELECT count(*) FROM ps2_match WHERE relay_until > ?1 AND (host_ip IN (?2, ?3) OR"
                    + " guest_ip IN (?2, ?3))",
                now(),
                hostIp,
                guestIp)
            == 0;
  }

  private Optional<Match> find(Sql sql, Persona player, long when) throws SQLException {
    return sql.first(
        """
        SELECT h.id, h.name, g.id, g.name, m.id, reported FROM ps2_match m
        JOIN ps2_persona h ON h.id = host_id JOIN ps2_persona g ON g.id = guest_id
        WHERE started = ? AND started >= ? AND ? IN (host_id, guest_id)
        """,
        row ->
            new Match(
                Personas.read(row),
                new Persona(row.getInt(3), row.getString(4)),
                row.getLong(5),
                row.getBoolean(6)),
        when,
        now() - ON_RECORD.toSeconds(),
        player.id());
  }

  private long now() {
    return calendar.instant().getEpochSecond();
  }
}
