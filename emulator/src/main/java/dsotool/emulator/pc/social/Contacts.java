package dsotool.emulator.pc.social;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;

/** A character's friends, and those whom it ignores. Neither needs the other's consent. */
public record Contacts(Caller caller) {
  /** The real limit is unknown. */
  private static final int MAX_ON_A_LIST = 100;

  /** The store holds these names. */
  public enum Kind {
    FRIENDS,
    IGNORED
  }

  public List<Profile> list(Kind kind) throws SQLException {
    return caller.people(
        "WHERE id IN (SELECT other_id FROM pc_contact WHERE character_id = ? AND list = ?) ORDER BY"
            + " name_key",
        caller.id(),
        kind.name());
  }

  public void add(Kind kind, String name) throws SQLException {
    Profile other = caller.named(name).orElse(null);
    if (other != null && other.id() != caller.id() && list(kind).size() < MAX_ON_A_LIST) {
      caller
          .sql()
          .update(
              "INSERT OR IGNORE INTO pc_contact VALUES (?, ?, ?)",
              caller.id(),
              kind.name(),
              other.id());
    }
  }

  public void remove(Kind kind, String name) throws SQLException {
    caller
        .sql()
        .update(
            "DELETE FROM pc_contact WHERE character_id = ? AND list = ? AND other_id = ?",
            caller.id(),
            kind.name(),
            caller.named(name).map(Profile::id).orElse(0));
  }

  /** The characters that ignore this one. */
  public Set<Integer> ignoredBy() throws SQLException {
    return Set.copyOf(
        caller
            .sql()
            .list(
                "SELECT character_id FROM pc_contact WHERE other_id = ? AND list = 'IGNORED'",
                row -> row.getInt(1),
                caller.id()));
  }

  public boolean eitherIgnores(int other) throws SQLException {
    return ignoredBy().contains(other)
        || list(Kind.IGNORED).stream().anyMatch(ignored -> ignored.id() == other);
  }
}
