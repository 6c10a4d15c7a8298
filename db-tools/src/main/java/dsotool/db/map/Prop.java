package dsotool.db.map;

/**
 * An object that a player may be able to use.
 *
 * @param name its {@code _ID}
 * @param guid all zeros for one that the client's scene does not have
 * @param respawnSeconds when it can be used again; 0 for never
 */
public record Prop(
    String name, Guid guid, PropKind kind, double respawnSeconds, Placement placement)
    implements Placed {}
