package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The PS2 accounts. Names ignore case. */
public record Ps2AccountTable(Store store) {
  /** False if the name is taken. */
  public boolean add(String name, String passwordHash, String mail, String spam) {
    return store.write(
        sql ->
            sql.update(
                    "INSERT OR IGNORE INTO ps2_account (name, password_hash, mail, spam) VALUES (?,"
                        + " ?, ?, ?)",
                    name,
                    passwordHash,
                    mail,
                    spam)
                > 0);
  }

  public Optional<Ps2Account> named(String name) {
    return store.read(
        sql -> sql.first("SELECT * FROM ps2_account WHERE name = ?", row -> read(sql, row), name));
  }

  /** Empty once the sign-in has been revoked. */
  public Optional<Ps2Account> of(Ps2Login login) {
    return store.read(
        sql ->
            sql.first(
                "SELECT * FROM ps2_account WHERE id = ? AND revision = ?",
                row -> read(sql, row),
                login.accountId(),
                login.revision()));
  }

  public List<Ps2Account> all() {
    return store.read(
        sql -> sql.list("SELECT * FROM ps2_account ORDER BY name", row -> read(sql, row)));
  }

  /** A change by the player; false if the operator has revoked the sign-in meanwhile. */
  public boolean edit(Ps2Login login, String passwordHash, String mail, String spam) {
    return store.write(
        sql ->
            sql.update(
                    "UPDATE ps2_account SET password_hash = ?, mail = ?, spam = ? WHERE id = ? AND"
                        + " revision = ?",
                    passwordHash,
                    mail,
                    spam,
                    login.accountId(),
                    login.revision())
                > 0);
  }

  public void resetPassword(Ps2Account account, String passwordHash) {
    store.change(
        sql -> {
          sql.update(
              "UPDATE ps2_account SET password_hash = ? WHERE id = ?", passwordHash, account.id());
          revoke(sql, account);
        });
  }

  public void setBanned(Ps2Account account, boolean banned) {
    store.change(
        sql -> {
          sql.update("UPDATE ps2_account SET banned = ? WHERE id = ?", banned, account.id());
          if (banned) {
            revoke(sql, account);
          }
        });
  }

  /** Its personas go with it, and all that they have. */
  public void remove(Ps2Account account) {
    store.change(sql -> sql.update("DELETE FROM ps2_account WHERE id = ?", account.id()));
  }

  public Set<Ps2Login> revokedAmong(List<Ps2Login> logins) {
    String jsonIds = logins.stream().map(Ps2Login::accountId).toList().toString();
    Set<Ps2Login> revoked = new HashSet<>(logins);
    store
        .read(
            sql ->
                sql.list(
                    "SELECT id, revision FROM ps2_account WHERE id IN (SELECT value FROM"
                        + " json_each(?))",
                    row -> new Ps2Login(row.getInt(1), row.getInt(2)),
                    jsonIds))
        .forEach(revoked::remove);
    return revoked;
  }

  /** The personas that have reported one of this account's for abuse. */
  public List<String> reportersOf(Ps2Account account) {
    return store.read(
        sql ->
            sql.list(
                """
                SELECT DISTINCT reporter.name FROM ps2_complaint
                JOIN ps2_persona accused ON accused.id = accused_id
                JOIN ps2_persona reporter ON reporter.id = reporter_id
                WHERE accused.account_id = ? ORDER BY 1
                """,
                row -> row.getString(1),
                account.id()));
  }

  private static void revoke(Sql sql, Ps2Account account) throws SQLException {
    sql.update("UPDATE ps2_account SET revision = revision + 1 WHERE id = ?", account.id());
    sql.update("UPDATE ps2_persona SET key_hash = NULL WHERE account_id = ?", account.id());
  }

  private static Ps2Account read(Sql sql, ResultSet row) throws SQLException {
    return new Ps2Account(
        new Ps2Login(row.getInt("id"), row.getInt("revision")),
        row.getString("name"),
        row.getString("password_hash"),
        row.getString("mail"),
        row.getString("spam"),
        row.getBoolean("banned"),
        sql.list(
            "SELECT name FROM ps2_persona WHERE account_id = ? ORDER BY id",
            persona -> persona.getString(1),
            row.getInt("id")));
  }
}
