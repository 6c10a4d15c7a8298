package dsotool.db.map;

import dsotool.db.template.Template;
import java.util.OptionalInt;

/**
 * What {@code static.db4} says about a map.
 *
 * @param level at least 1
 * @param travelBit its bit among a player's unlocked travel targets, if the travel menu lists it
 */
public record MapInfo(String id, boolean hub, int level, OptionalInt travelBit)
    implements Template {
  /** A map that the database does not list. */
  public static MapInfo unlisted(String id) {
    return new MapInfo(id, false, 1, OptionalInt.empty());
  }
}
