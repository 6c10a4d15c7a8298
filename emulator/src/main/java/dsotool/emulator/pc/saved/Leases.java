package dsotool.emulator.pc.saved;

import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Presence;
import dsotool.emulator.pc.world.Career;
import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Purse;
import dsotool.emulator.store.Sql;
import dsotool.emulator.store.Store;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One map tier's leases. A character plays on one map at a time, and only that map may save it. */
public record Leases(
    Store store,
    TierRegistry registry,
    String token,
    CharacterParts parts,
    InstantSource calendar) {
  /**
   * What a save brought back.
   *
   * @param andermant the account's balance, before anything was set aside
   */
  public record Receipt(int andermant, boolean reserved) {}

  /** Leases and loads a character. While a live tier holds it, asks for it and returns nothing. */
  public Optional<SavedCharacter> acquire(int id) {
    return store.write(
        sql -> {
          Optional<String> holder =
              sql.first(
                  "SELECT leased_to FROM pc_character WHERE id = ? AND leased_to NOT NULL",
                  row -> row.getString(1),
                  id);
          Optional<Identity> identity = Characters.identify(sql, id);
          if (identity.isEmpty()
              || (holder.isPresent()
                  && (holder.get().equals(token) || registry.isAlive(sql, holder.get())))) {
            sql.update("UPDATE pc_character SET wanted = 1 WHERE id = ?", id);
            return Optional.empty();
          }
          sql.update(
              "UPDATE pc_character SET leased_to = ?, wanted = 0, played = (SELECT max(played) + 1"
                  + " FROM pc_character WHERE account_id = ?) WHERE id = ?",
              token,
              identity.get().accountId(),
              id);
          return Optional.of(
              new SavedCharacter(
                  identity.get(),
                  parts.load(sql, id),
                  new AccountWallet(sql, id).settle(0),
                  presenceOf(sql, id).begin()));
        });
  }

  /** The characters of this tier that a newer login is waiting for. */
  public List<Integer> wanted() {
    return store.read(
        sql ->
            sql.list(
                "SELECT id FROM pc_character WHERE wanted AND leased_to = ?",
                row -> row.getInt(1),
                token));
  }

  /**
   * Commits a character whole; empty, with nothing written, if the lease is lost.
   *
   * @param before the last state committed, so that only what differs is written
   * @param reserve the andermant to set aside for a purchase, if there is one
   * @param release whether to give the lease up in the same transaction
   */
  public Optional<Receipt> save(
      int id, Parts before, Parts now, OptionalInt reserve, boolean release) {
    return store.write(
        sql -> {
          if (sql.update(
                  "UPDATE pc_character SET leased_to = ? WHERE id = ? AND leased_to = ?",
                  release ? null : token,
                  id,
                  token)
              == 0) {
            return Optional.empty();
          }
          parts.save(sql, id, before, now);
          if (release || now.get(Career.KEY).level() != before.get(Career.KEY).level()) {
            presenceOf(sql, id).announce();
          }
          AccountWallet wallet = new AccountWallet(sql, id);
          int balance =
              wallet.settle(
                  now.get(Purse.KEY).andermantGained() - before.get(Purse.KEY).andermantGained());
          return Optional.of(
              new Receipt(balance, reserve.isPresent() && wallet.reserve(reserve.getAsInt())));
        });
  }

  private Presence presenceOf(Sql sql, int id) {
    return new Presence(new Caller(sql, id, calendar.instant()));
  }
}
