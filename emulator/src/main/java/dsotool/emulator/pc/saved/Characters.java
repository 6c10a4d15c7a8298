package dsotool.emulator.pc.saved;

import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.store.Names;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Makes, finds and deletes characters. Saving one takes a lease: see {@link Leases}. */
public final class Characters {
  /** The client refuses a longer roster. */
  public static final int MAX_PER_ACCOUNT = 100;

  /** What came of a wish for a new character. */
  public sealed interface Creation {
    record Created(int id) implements Creation {}

    record NameTaken() implements Creation {}

    record AccountFull() implements Creation {}
  }

  private final Store store;

  public Characters(Store store) {
    this.store = store;
  }

  /** The id in {@code wish} is ignored; {@code start} is given the one that the character gets. */
  public Creation create(Identity wish, CharacterParts parts, IntFunction<Parts> start) {
    return store.write(
        sql -> {
          if (isTaken(sql, wish.realm(), wish.name())) {
            return new Creation.NameTaken();
          }
          if (sql.number(
                  "SELECT count(*) FROM pc_character WHERE realm = ? AND account_id = ?",
                  wish.realm(),
                  wish.accountId())
              >= MAX_PER_ACCOUNT) {
            return new Creation.AccountFull();
          }
          PcAccountTable.ensure(sql, wish.accountId());
          Look look = wish.look();
          int id =
              sql.number(
                  """
                  INSERT INTO pc_character
                    (account_id, realm, name, name_key, class, gender, hair, beard, body, stature, map, town)
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', '') RETURNING id
                  """,
                  wish.accountId(),
                  wish.realm(),
                  wish.name(),
                  Names.key(wish.name()),
                  look.characterClass(),
                  look.gender(),
                  look.style().hair(),
                  look.style().beard(),
                  look.style().body(),
                  look.style().stature());
          parts.save(sql, id, Parts.NONE, start.apply(id));
          return new Creation.Created(id);
        });
  }

  public Optional<Identity> identify(int id) {
    return store.read(sql -> identify(sql, id));
  }

  public int countIn(String realm) {
    return store.read(
        sql -> sql.number("SELECT count(*) FROM pc_character WHERE realm = ?", realm));
  }

  /** Sends the character's next login to the selection screen. */
  public void markLoggedOut(int id) {
    store.change(sql -> sql.update("UPDATE pc_character SET logged_out = 1 WHERE id = ?", id));
  }

  /** Whether it was marked. The mark is gone afterwards. */
  public boolean takeLoggedOut(int id) {
    return store.read(
            sql ->
                sql.number("SELECT count(*) FROM pc_character WHERE id = ? AND logged_out", id) > 0)
        && store.write(
            sql -> sql.update("UPDATE pc_character SET logged_out = 0 WHERE id = ?", id) > 0);
  }

  /** An account's characters, the one played last first. */
  public List<SavedCharacter> roster(int accountId, String realm, CharacterParts parts) {
    return store.read(
        sql ->
            sql.list(
                "SELECT * FROM pc_character WHERE account_id = ? AND realm = ? ORDER BY played"
                    + " DESC, id",
                row ->
                    new SavedCharacter(
                        identity(row),
                        parts.load(sql, row.getInt("id")),
                        new AccountWallet(sql, row.getInt("id")).balance(),
                        Ties.NONE),
                accountId,
                realm));
  }

  /** Those of the given characters that are on the same map as {@code id}. */
  public List<Integer> sharingMapWith(int id, Collection<Integer> candidates) {
    return store.read(
        sql ->
            sql.list(
                """
                SELECT other.id FROM json_each(?) candidate
                JOIN pc_character other ON other.id = candidate.value
                JOIN pc_character own ON own.id = ? AND own.map = other.map AND own.realm = other.realm
                """,
                row -> row.getInt(1),
                candidates.toString(),
                id));
  }

  /** False if the account has no such character. */
  public boolean delete(int id, int accountId, String realm) {
    return store.write(
        sql -> {
          if (identify(sql, id)
              .filter(own -> own.accountId() == accountId && own.realm().equals(realm))
              .isEmpty()) {
            return false;
          }
          new AccountWallet(sql, id).settle(0);
          return sql.update("DELETE FROM pc_character WHERE id = ?", id) > 0;
        });
  }

  static Optional<Identity> identify(Sql sql, int id) throws SQLException {
    return sql.first("SELECT * FROM pc_character WHERE id = ?", Characters::identity, id);
  }

  private static Identity identity(ResultSet row) throws SQLException {
    Style style =
        new Style(
            row.getInt("hair"), row.getInt("beard"), row.getInt("body"), row.getInt("stature"));
    return new Identity(
        row.getInt("id"),
        row.getInt("account_id"),
        row.getString("realm"),
        row.getString("name"),
        new Look(row.getInt("class"), row.getInt("gender"), style));
  }

  private static boolean isTaken(Sql sql, String realm, String name) throws SQLException {
    String appearance = Names.appearance(name);
    return sql
        .list(
            "SELECT name FROM pc_character WHERE realm = ? AND (name_key IN (?, ?) OR name GLOB"
                + " '*[^!-~]*')",
            row -> row.getString(1),
            realm,
            Names.key(name),
            appearance)
        .stream()
        .anyMatch(
            other ->
                Names.key(other).equals(Names.key(name))
                    || Names.appearance(other).equals(appearance));
  }
}
