package dsotool.emulator.pc.saved;

import dsotool.db.map.Point;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.world.rule.Career;
import dsotool.emulator.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One map tier's leases. A character plays on one map at a time, and only that map may save it. */
public final class Leases {
  private final Store store;
  private final TierRegistry registry;

  private final String token;

  public Leases(TierContext context) {
    store = context.store();
    registry = context.registry();

    token = context.token();
  }

  /**
   * Leases and loads a character. While a live tier holds it, asks for it and returns nothing.
   *
   * @param prepare runs before the lease is committed, so that its failure leaves none behind
   */
  public <T> Optional<T> acquire(int id, Function<SavedCharacter, T> prepare) {
    return store.write(
        sql -> {
          Optional<String> holder =
              sql.first(
                  "SELECT leased_to FROM pc_character WHERE id = ? AND leased_to NOT NULL",
                  row -> row.getString(1),
                  id);
          if (holder.isPresent()
              && (holder.get().equals(token) || registry.isAlive(sql, holder.get()))) {
            sql.update("UPDATE pc_character SET wanted = 1 WHERE id = ?", id);
            return Optional.empty();
          }
          sql.update(
              "UPDATE pc_character SET leased_to = ?, wanted = 0, played = (SELECT max(played) + 1"
                  + " FROM pc_character c WHERE c.account_id = pc_character.account_id) WHERE id ="
                  + " ?",
              token,
              id);
          return Characters.load(sql, id).map(prepare);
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
   * Commits a character whole; false, with nothing written, if the lease is lost.
   *
   * @param before the last state committed, so that only what differs is written
   * @param release whether to give the lease up in the same transaction
   */
  public boolean save(SavedCharacter before, SavedCharacter now, boolean release) {
    int id = now.identity().id();
    Career career = now.career();
    Location where = now.whereabouts();
    Optional<Point> position = Optional.ofNullable(where.position());
    return store.write(
        sql -> {
          if (sql.update(
                  """
                  UPDATE pc_character SET level = ?, experience = ?, gold = ?, map = ?, access = ?, town = ?,
                      entry = ?,
                    x = ?, y = ?, z = ?, heading = ?, leased_to = ?
                  WHERE id = ? AND leased_to = ?
                  """,
                  career.level(),
                  career.experience(),
                  career.gold(),
                  where.map(),
                  where.access(),
                  where.town(),
                  where.entry(),
                  position.map(Point::x).orElse(null),
                  position.map(Point::y).orElse(null),
                  position.map(Point::z).orElse(null),
                  where.heading(),
                  release ? null : token,
                  id,
                  token)
              == 0) {
            return false;
          }
          // As a difference, since the account's other characters may be spending too.
          sql.update(
              "UPDATE pc_account SET andermant = max(0, andermant + ?) WHERE id = ?",
              career.andermant() - before.career().andermant(),
              now.identity().accountId());
          if (!now.items().equals(before.items())) {
            ItemRows.replaceItems(sql, id, now.items());
          }
          if (!now.bars().equals(before.bars())) {
            ItemRows.replaceBars(sql, id, now.bars());
          }
          return true;
        });
  }
}
