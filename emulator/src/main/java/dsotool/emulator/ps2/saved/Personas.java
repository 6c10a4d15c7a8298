package dsotool.emulator.ps2.saved;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dsotool.emulator.store.SignIn;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** The personas, and the keys by which the buddy tier knows them. Names ignore case. */
public record Personas(Store store, InstantSource calendar) {
  public static final int PER_ACCOUNT = 4;

  private static final Duration KEY_LIFE = Duration.ofDays(1);

  public enum Creation {
    DONE,
    NAME_TAKEN,
    NO_SLOT
  }

  /** {@code lastSignIn} is in Unix seconds; for a first sign-in, it is this one. */
  public record Choice(Persona persona, long lastSignIn) {}

  public record KeyHolder(Persona persona, SignIn login) {}

  public Creation create(SignIn login, String name) {
    return store.write(
        sql -> {
          if (sql.number("SELECT count(*) FROM ps2_persona WHERE account_id = ?", login.accountId())
              >= PER_ACCOUNT) {
            return Creation.NO_SLOT;
          }
          int added =
              sql.update(
                  "INSERT OR IGNORE INTO ps2_persona (account_id, name) SELECT id, ? FROM"
                      + " ps2_account WHERE id = ?",
                  name,
                  login.accountId());
          return added > 0 ? Creation.DONE : Creation.NAME_TAKEN;
        });
  }

  /** Empty if the account has no such persona. */
  public Optional<Persona> delete(SignIn login, String name) {
    return store.write(
        sql -> {
          Optional<Persona> owned = owned(sql, login, name);
          if (owned.isPresent()) {
            sql.update("DELETE FROM ps2_persona WHERE id = ?", owned.get().id());
          }
          return owned;
        });
  }

  /** Replaces the persona's key; empty if the account has no such persona. */
  public Optional<Choice> signIn(SignIn login, String name, String key) {
    long now = calendar.instant().getEpochSecond();
    return store.write(
        sql -> {
          Persona persona = owned(sql, login, name).orElse(null);
          if (persona == null) {
            return Optional.empty();
          }
          long last =
              sql.first(
                      "SELECT signed_in FROM ps2_persona WHERE id = ?",
                      row -> row.getLong(1),
                      persona.id())
                  .orElseThrow();
          sql.update(
              "UPDATE ps2_persona SET signed_in = ?, key_hash = ? WHERE id = ?",
              now,
              digest(key),
              persona.id());
          return Optional.of(new Choice(persona, last == 0 ? now : last));
        });
  }

  public Optional<KeyHolder> holderOf(String key) {
    return store.read(
        sql ->
            sql.first(
                """
                SELECT p.id, p.name, a.id, a.revision FROM ps2_persona p
                JOIN ps2_account a ON a.id = p.account_id WHERE key_hash = ? AND signed_in > ?
                """,
                row -> new KeyHolder(read(row), new SignIn(row.getInt(3), row.getInt(4))),
                digest(key),
                calendar.instant().minus(KEY_LIFE).getEpochSecond()));
  }

  public Optional<Persona> named(String name) {
    return store.read(
        sql -> sql.first("SELECT id, name FROM ps2_persona WHERE name = ?", Personas::read, name));
  }

  /** The first personas, by name, whose names start with this text. */
  public List<Persona> startingWith(String prefix, int most) {
    return store.read(
        sql ->
            sql.list(
                "SELECT id, name FROM ps2_persona WHERE name LIKE ? ESCAPE '!' ORDER BY name LIMIT"
                    + " ?",
                Personas::read,
                prefix.replaceAll("[!%_]", "!$0") + "%",
                most));
  }

  /** Notes an abuse report, and returns whom it is about. */
  public Optional<Persona> complain(Persona reporter, String accusedName) {
    Optional<Persona> accused = named(accusedName);
    accused.ifPresent(
        found ->
            store.change(
                sql ->
                    sql.update(
                        "INSERT OR IGNORE INTO ps2_complaint VALUES (?, ?)",
                        found.id(),
                        reporter.id())));
    return accused;
  }

  /** From the first two columns. */
  static Persona read(ResultSet row) throws SQLException {
    return new Persona(row.getInt(1), row.getString(2));
  }

  private static Optional<Persona> owned(Sql sql, SignIn login, String name) throws SQLException {
    return sql.first(
        """
        SELECT p.id, p.name FROM ps2_persona p JOIN ps2_account a ON a.id = p.account_id
        WHERE p.name = ? AND a.id = ? AND a.revision = ?
        """,
        Personas::read,
        name,
        login.accountId(),
        login.revision());
  }

  /** A key is random and long, so a fast hash keeps a copy of the store from giving it away. */
  static String digest(String key) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(key.getBytes(ISO_8859_1)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
