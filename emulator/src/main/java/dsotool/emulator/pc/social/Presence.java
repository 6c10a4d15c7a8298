package dsotool.emulator.pc.social;

import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.util.Optional;

/** What the coming and going of a character means to others. */
public record Presence(Caller caller) {
  /** Tells whoever lists it that its map, its level or its being online may have changed. */
  public void announce() throws SQLException {
    Sql sql = caller.sql();
    sql.update("UPDATE pc_character SET seen = ? WHERE id = ?", caller.seconds(), caller.id());
    sql.update(
        "INSERT INTO pc_news (character_id, kind) SELECT character_id, 'CONTACTS' FROM pc_contact"
            + " WHERE other_id = ? AND list = 'FRIENDS'",
        caller.id());
    for (Circle circle : Circle.values()) {
      circle.update(caller, circle.of(sql, caller.id()));
    }
  }

  /** For the start of a stay on a map. A seat in a match is good for one, and is used up here. */
  public Ties begin() throws SQLException {
    Sql sql = caller.sql();
    Optional<Ties.Seat> seat =
        sql.first(
            "SELECT * FROM pc_queue JOIN pc_match ON id = match_id WHERE character_id = ? AND tier"
                + " NOT NULL AND deadline > ?",
            row ->
                new Ties.Seat(
                    row.getInt("id"),
                    row.getInt("mode"),
                    row.getInt("team"),
                    row.getInt("players")),
            caller.id(),
            caller.seconds());
    if (seat.isPresent()) {
      sql.update("DELETE FROM pc_queue WHERE character_id = ?", caller.id());
    }
    // A name that the last stay did not pay for is free again.
    sql.update("DELETE FROM pc_guild_claim WHERE character_id = ?", caller.id());
    int group = Circle.GROUP.of(sql, caller.id());
    String guild = Circle.GUILD.nameOf(sql, Circle.GUILD.of(sql, caller.id()));
    return new Ties(group, Circle.GROUP.members(sql, group), guild, seat);
  }

  /**
   * The token of the map tier that has its match, or one of its group on the map that it goes to.
   */
  public String preferredTier() throws SQLException {
    return caller
        .sql()
        .first(
            """
            SELECT tier FROM pc_queue JOIN pc_match ON id = match_id WHERE character_id = ?1 AND tier NOT NULL
            UNION ALL
            SELECT mate.leased_to FROM pc_group_member
            JOIN pc_character mate ON mate.id = character_id
            JOIN pc_character own ON own.id = ?1 AND own.map = mate.map AND own.id <> mate.id
            WHERE group_id = ?2 AND mate.leased_to NOT NULL
            """,
            row -> row.getString(1),
            caller.id(),
            Circle.GROUP.of(caller.sql(), caller.id()))
        .orElse("");
  }
}
