package dsotool.db.map;

import java.util.List;

/**
 * An object that a player may be able to use.
 *
 * @param name its {@code _ID}
 * @param guid all zeros for one that the client's scene does not have
 * @param respawnSeconds when it can be used again; 0 for never
 */
public record Prop(
    String name, Guid guid, PropKind kind, double respawnSeconds, Placement placement)
    implements Placed {

  /** Signals and quests may call it by either. */
  public List<String> names() {
    return List.of(name, kind.id());
  }
}
