package dsotool.emulator.ps2.saved;

import dsotool.emulator.store.Store;
import java.util.List;

/** Each persona's buddies, and those whom it has blocked. One persona may be on both lists. */
public record Rosters(Store store) {
  public enum Kind {
    BUDDIES(25),
    BLOCKED(100);

    private final int capacity;

    Kind(int capacity) {
      this.capacity = capacity;
    }
  }

  public record Contact(Persona persona, String group) {}

  public List<Contact> of(Persona owner, Kind kind) {
    return store.read(
        sql ->
            sql.list(
                "SELECT id, name, group_name FROM ps2_contact JOIN ps2_persona ON id = other_id"
                    + " WHERE owner_id = ? AND list = ? ORDER BY name",
                row -> new Contact(Personas.read(row), row.getString(3)),
                owner.id(),
                kind.name()));
  }

  /** False if the list is full, or its owner has been deleted. */
  public boolean add(Persona owner, Kind kind, Contact contact) {
    return store.write(
        sql ->
            sql.update(
                    """
                    INSERT OR REPLACE INTO ps2_contact SELECT id, ?2, ?3, ?4 FROM ps2_persona
                    WHERE id = ?1 AND ?5 > (
                      SELECT count(*) FROM ps2_contact
                      WHERE owner_id = ?1 AND list = ?2 AND other_id <> ?3)
                    """,
                    owner.id(),
                    kind.name(),
                    contact.persona.id(),
                    contact.group,
                    kind.capacity)
                > 0);
  }

  public void remove(Persona owner, Kind kind, Persona other) {
    store.change(
        sql ->
            sql.update(
                "DELETE FROM ps2_contact WHERE owner_id = ? AND list = ? AND other_id = ?",
                owner.id(),
                kind.name(),
                other.id()));
  }

  public boolean lists(Persona owner, Kind kind, Persona other) {
    return of(owner, kind).stream().anyMatch(contact -> contact.persona.equals(other));
  }

  public boolean blocks(Persona owner, Persona other) {
    return lists(owner, Kind.BLOCKED, other);
  }
}
