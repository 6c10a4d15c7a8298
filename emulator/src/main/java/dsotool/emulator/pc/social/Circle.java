package dsotool.emulator.pc.social;

import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.util.List;

/** A kind of company of which a character has at most one. */
public enum Circle {
  GROUP("pc_group", "group_id", News.Kind.GROUP),
  GUILD("pc_guild", "guild_id", News.Kind.GUILD);

  private final String ownTable;
  private final String table;
  private final String column;
  private final News.Kind news;

  Circle(String ownTable, String column, News.Kind news) {
    this.ownTable = ownTable;
    table = ownTable + "_member";
    this.column = column;
    this.news = news;
  }

  /** The id of a character's, or 0. */
  public int of(Sql sql, int character) throws SQLException {
    return sql.first(
            "SELECT " + column + " FROM " + table + " WHERE character_id = ?",
            row -> row.getInt(1),
            character)
        .orElse(0);
  }

  /** Empty if there is none such. */
  public String nameOf(Sql sql, int id) throws SQLException {
    return sql.first("SELECT name FROM " + ownTable + " WHERE id = ?", row -> row.getString(1), id)
        .orElse("");
  }

  public List<Integer> members(Sql sql, int id) throws SQLException {
    return sql.list(
        "SELECT character_id FROM " + table + " WHERE " + column + " = ?",
        row -> row.getInt(1),
        id);
  }

  /** Has every member's client sent the whole of it again. */
  public void update(Caller caller, int id) throws SQLException {
    for (int member : members(caller.sql(), id)) {
      caller.tell(member, news);
    }
  }

  /** The store's triggers find a new leader, end an empty one, and tell everyone. */
  public void remove(Sql sql, int character) throws SQLException {
    sql.update("DELETE FROM " + table + " WHERE character_id = ?", character);
  }
}
