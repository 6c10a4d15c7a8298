package dsotool.emulator.pc.saved;

import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.store.Names;
import dsotool.emulator.store.SignIn;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.message.SessionId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The PC accounts. */
public final class PcAccountTable {
  /** Low ids are left to clients in open mode, which may bring any. */
  private static final int FIRST_ID = 1001;

  private static final String NAMED =
      "SELECT id, name, session_id FROM pc_account WHERE name IS NOT NULL";

  private final Store store;

  public PcAccountTable(Store store) {
    this.store = store;
  }

  /**
   * Makes an account; empty if its name or id belongs to another.
   *
   * @param id one that was played in open mode keeps its characters; null for the lowest that was
   *     never used
   */
  public Optional<PcAccount> add(String name, @Nullable Integer id, SessionId session) {
    return store.write(
        sql -> {
          int chosen = id != null ? id : unusedId(sql);
          if (sql.first(
                      NAMED + " AND (name_key = ? OR id = ?)",
                      PcAccountTable::read,
                      Names.key(name),
                      chosen)
                  .isPresent()
              || sql.list(NAMED, PcAccountTable::read).stream()
                  .anyMatch(
                      other -> Names.appearance(other.name()).equals(Names.appearance(name)))) {
            return Optional.empty();
          }
          ensure(sql, chosen);
          sql.update(
              "UPDATE pc_account SET name = ?, name_key = ?, session_id = ? WHERE id = ?",
              name,
              Names.key(name),
              session.uuid().toString(),
              chosen);
          return Optional.of(new PcAccount(chosen, name, session));
        });
  }

  public List<PcAccount> all() {
    return store.read(sql -> sql.list(NAMED + " ORDER BY name_key", PcAccountTable::read));
  }

  public Optional<PcAccount> named(String name) {
    return store.read(
        sql -> sql.first(NAMED + " AND name_key = ?", PcAccountTable::read, Names.key(name)));
  }

  public Optional<PcAccount> withId(int id) {
    return store.read(sql -> sql.first(NAMED + " AND id = ?", PcAccountTable::read, id));
  }

  public PcAccount replaceSession(PcAccount account, SessionId session) {
    store.change(
        sql ->
            sql.update(
                "UPDATE pc_account SET session_id = ?, revision = revision + 1 WHERE id = ?",
                session.uuid().toString(),
                account.id()));
    return new PcAccount(account.id(), account.name(), session);
  }

  /**
   * Takes the name and the credential away. The characters stay under the id unless purged. The row
   * itself stays, so that the id is never given to anyone else.
   */
  public void remove(PcAccount account, boolean purge) {
    store.change(
        sql -> {
          sql.update(
              "UPDATE pc_account SET name = NULL, name_key = NULL, session_id = NULL, revision ="
                  + " revision + 1 WHERE id = ?",
              account.id());
          if (purge) {
            sql.update("DELETE FROM pc_character WHERE account_id = ?", account.id());
            sql.update(
                "UPDATE pc_account SET andermant = ? WHERE id = ?",
                Rules.STARTING_ANDERMANT,
                account.id());
          }
        });
  }

  /**
   * The sign-in that a client of this account has now. An id that is not in the store has one too.
   */
  public SignIn signIn(int id) {
    return new SignIn(
        id,
        store
            .read(
                sql ->
                    sql.first(
                        "SELECT revision FROM pc_account WHERE id = ?", row -> row.getInt(1), id))
            .orElse(0));
  }

  public Set<SignIn> revokedAmong(List<SignIn> signIns) {
    return SignIn.revokedAmong(
        signIns,
        store,
        "SELECT value, coalesce(revision, 0) FROM json_each(?) LEFT JOIN pc_account a ON a.id ="
            + " value");
  }

  /** The account that has this character, or else this name. It may be one of open mode. */
  public Optional<Integer> idOfPlayer(String name) {
    return store.read(
        sql ->
            sql.first(
                """
                SELECT account_id, 0, leased_to IS NULL, realm FROM pc_character WHERE name_key = ?1
                UNION ALL SELECT id, 1, 0, '' FROM pc_account WHERE name_key = ?1 ORDER BY 2, 3, 4
                """,
                row -> row.getInt(1),
                Names.key(name)));
  }

  public void setBanned(int id, boolean banned) {
    store.change(
        sql ->
            sql.update(
                "UPDATE pc_account SET banned = ?1, revision = revision + ?1 WHERE id = ?2",
                banned,
                id));
  }

  public boolean isBanned(int id) {
    return store.read(
        sql -> sql.number("SELECT count(*) FROM pc_account WHERE id = ? AND banned", id) > 0);
  }

  /** {@link Instant#MAX} for good, and {@link Instant#EPOCH} to end it. */
  public void muteUntil(int id, Instant end) {
    store.change(
        sql ->
            sql.update(
                "UPDATE pc_account SET muted_until = ? WHERE id = ?", end.getEpochSecond(), id));
  }

  public boolean isMuted(int id, Instant now) {
    return store.read(
        sql ->
            sql.number(
                    "SELECT count(*) FROM pc_account WHERE id = ? AND muted_until > ?",
                    id,
                    now.getEpochSecond())
                > 0);
  }

  /** The names of its characters, in every realm. */
  public List<String> characterNames(PcAccount account) {
    return store.read(
        sql ->
            sql.list(
                "SELECT name FROM pc_character WHERE account_id = ? ORDER BY id",
                row -> row.getString(1),
                account.id()));
  }

  static void ensure(Sql sql, int id) throws SQLException {
    sql.update(
        "INSERT OR IGNORE INTO pc_account (id, andermant) VALUES (?, ?)",
        id,
        Rules.STARTING_ANDERMANT);
  }

  private static int unusedId(Sql sql) throws SQLException {
    return sql.number(
        "SELECT min(free) FROM (SELECT ?1 AS free UNION SELECT id + 1 FROM pc_account WHERE id >="
            + " ?1) WHERE free NOT IN (SELECT id FROM pc_account)",
        FIRST_ID);
  }

  private static PcAccount read(ResultSet row) throws SQLException {
    return new PcAccount(
        row.getInt("id"),
        row.getString("name"),
        new SessionId(UUID.fromString(row.getString("session_id"))));
  }
}
