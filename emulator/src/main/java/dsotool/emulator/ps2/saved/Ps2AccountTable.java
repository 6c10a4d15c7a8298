package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.SignIn;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.sql.ResultSet;
import java.sql.SQLException;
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

  /** The account that has this persona, or else this name. */
  public Optional<Ps2Account> ofPlayer(String name) {
    return store
        .read(
            sql ->
                sql.first(
                    "SELECT * FROM ps2_account WHERE id = (SELECT account_id FROM ps2_persona WHERE"
                        + " name = ?)",
                    row -> read(sql, row),
                    name))
        .or(() -> named(name));
  }

  /** Empty once the sign-in has been revoked. */
  public Optional<Ps2Account> of(SignIn login) {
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

  /**
   * A change by the player. A new password ends every sign-in but the one that is returned. Empty
   * if the operator has revoked the sign-in meanwhile.
   */
  public Optional<SignIn> edit(Ps2Account account, String passwordHash, String mail, String spam) {
    SignIn login = account.login();
    return store.write(
        sql -> {
          if (sql.update(
                  "UPDATE ps2_account SET password_hash = ?, mail = ?, spam = ? WHERE id = ? AND"
                      + " revision = ?",
                  passwordHash,
                  mail,
                  spam,
                  login.accountId(),
                  login.revision())
              == 0) {
            return Optional.empty();
          }
          if (passwordHash.equals(account.passwordHash())) {
            return Optional.of(login);
          }
          revoke(sql, account);
          return Optional.of(new SignIn(login.accountId(), login.revision() + 1));
        });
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

  public Set<SignIn> revokedAmong(List<SignIn> signIns) {
    return SignIn.revokedAmong(
        signIns,
        store,
        "SELECT id, revision FROM ps2_account WHERE id IN (SELECT value FROM json_each(?))");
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
    sql.update(
        "UPDATE ps2_match SET relay_until = 0 WHERE ? IN (SELECT account_id FROM ps2_persona WHERE"
            + " id IN (host_id, guest_id))",
        account.id());
  }

  private static Ps2Account read(Sql sql, ResultSet row) throws SQLException {
    return new Ps2Account(
        new SignIn(row.getInt("id"), row.getInt("revision")),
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
