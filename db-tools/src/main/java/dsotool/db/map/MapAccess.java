package dsotool.db.map;

import dsotool.db.template.Template;

/**
 * A map at a difficulty.
 *
 * @param id what exits and the travel menu call it; the client learns the difficulty from this
 *     alone
 */
public record MapAccess(String id, MapInfo map, int difficulty) implements Template {
  /** The map under its own Id, at the normal difficulty. */
  public static MapAccess plain(MapInfo map) {
    return new MapAccess(map.id(), map, 0);
  }
}
