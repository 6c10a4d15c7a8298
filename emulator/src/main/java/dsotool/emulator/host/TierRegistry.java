package dsotool.emulator.host;

import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The running tiers of all the processes that share a store. Every call blocks. */
public final class TierRegistry {
  public static final Duration HEARTBEAT = Duration.ofSeconds(1);

  /** A tier that has not been heard of for this long counts as dead. */
  public static final Duration SILENCE = Duration.ofSeconds(5);

  private static final long SILENT_BEATS = SILENCE.dividedBy(HEARTBEAT);

  /** The realm of a tier that serves any. */
  public static final String ANY_REALM = "";

  private final Store store;
  private final InstantSource calendar;
  private final List<String> sharedFlags;
  private final Deque<Long> ownBeats = new ConcurrentLinkedDeque<>();

  public TierRegistry(Store store, InstantSource calendar) {
    this(store, calendar, List.of());
  }

  /** With the flags that {@link #commandToStart} passes on. */
  public TierRegistry(Store store, InstantSource calendar, List<String> sharedFlags) {
    this.sharedFlags = sharedFlags;
    this.store = store;
    this.calendar = calendar;
  }

  /** Announces tiers, or says that they are still alive. */
  public void beat(List<Listing> listings) {
    store.writeTransient(
        sql -> {
          sql.update(
              "DELETE FROM tier WHERE heartbeat NOT BETWEEN ? AND ?", aliveSince(), aliveUntil());
          for (Listing each : listings) {
            // Whoever had this address before us is dead, however lately it was heard of.
            sql.update(
                "DELETE FROM tier WHERE kind = ? AND host = ? AND port = ?",
                each.tier().id(),
                each.host(),
                each.port());
            sql.update(
                "INSERT INTO tier VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                each.token(),
                each.tier().id(),
                each.host(),
                each.port(),
                each.advertisedIp(),
                each.bindIp(),
                each.realm(),
                each.instanceId(),
                each.started(),
                calendar.millis());
          }
          return true;
        });
    ownBeats.add(calendar.millis());
    if (ownBeats.size() > SILENT_BEATS) {
      ownBeats.remove();
    }
  }

  /** The value of {@link Listing#started} for tiers that start now. */
  public long nextStart() {
    return store.write(sql -> sql.number("SELECT coalesce(max(started), 0) + 1 FROM tier"));
  }

  public void remove(List<Listing> listings) {
    store.change(
        sql -> {
          for (Listing each : listings) {
            sql.update("DELETE FROM tier WHERE token = ?", each.token());
          }
        });
  }

  /** The live tier of this kind that started last. */
  public Optional<Listing> find(Tier tier, String realm) {
    return find(tier, realm, "");
  }

  /** The same, unless the one with this token is live. */
  public Optional<Listing> find(Tier tier, String realm, String preferred) {
    return store.read(
        sql ->
            sql.first(
                "SELECT * FROM tier WHERE kind = ?1 AND heartbeat BETWEEN ?2 AND ?3 AND (?4 = '' OR"
                    + " realm IN ('', ?4)) ORDER BY token = ?5 DESC, started DESC",
                row ->
                    new Listing(
                        row.getString("token"),
                        tier,
                        row.getString("host"),
                        row.getInt("port"),
                        row.getInt("advertised_ip"),
                        row.getInt("bind_ip"),
                        row.getString("realm"),
                        row.getInt("instance_id"),
                        row.getLong("started")),
                tier.id(),
                aliveSince(),
                aliveUntil(),
                realm,
                preferred));
  }

  /** Inside a transaction: whether the tier with this token is still running. */
  public boolean isAlive(Sql sql, String token) throws SQLException {
    return sql.number(
            "SELECT count(*) FROM tier WHERE token = ? AND heartbeat BETWEEN ? AND ?",
            token,
            aliveSince(),
            aliveUntil())
        > 0;
  }

  /** The command line that starts tiers beside the ones that use this store. */
  public String commandToStart(Collection<Tier> tiers) {
    String folder = String.valueOf(store.file().getParent());
    String names = tiers.stream().map(Tier::id).collect(Collectors.joining(","));
    return ShellLine.of(
        Stream.concat(
            Stream.of("dso-tool", "serve", "--tier", names, "--data", folder),
            sharedFlags.stream()));
  }

  /** A locked or full store silences everyone, so our own beats must have got through meanwhile. */
  private long aliveSince() {
    long byTheClock = calendar.millis() - SILENCE.toMillis();
    return ownBeats.size() < SILENT_BEATS ? byTheClock : Math.min(byTheClock, ownBeats.element());
  }

  /**
   * A beat from the future was made before the clock was set back. A live tier soon replaces it.
   */
  private long aliveUntil() {
    return calendar.millis() + HEARTBEAT.toMillis();
  }
}
