package dsotool.db.map;

import dsotool.db.template.Template;

/**
 * What {@code static.db4} says about a map.
 *
 * @param level at least 1
 * @param accessGroup empty if it has none
 * @param heroic whether the client crashes on it at difficulty 0
 */
public record MapInfo(String id, boolean hub, int level, String accessGroup, boolean heroic)
    implements Template {
  /** A map that the database does not list. */
  public static MapInfo unlisted(String id) {
    return new MapInfo(id, false, 1, "", false);
  }
}
