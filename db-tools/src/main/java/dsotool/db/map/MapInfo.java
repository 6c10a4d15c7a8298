package dsotool.db.map;

import dsotool.db.template.Template;

/**
 * What {@code static.db4} says about a map.
 *
 * @param level at least 1
 * @param accessGroup empty if it has none
 * @param heroic whether the client crashes on it at difficulty 0
 */
public record MapInfo(String id, Area area, int level, String accessGroup, boolean heroic)
    implements Template {
  /** What its {@code AreaType} means to a server. */
  public enum Area {
    HUB,
    OPEN,
    DUNGEON,
    BOSS
  }

  public boolean hub() {
    return area == Area.HUB;
  }

  /** Whether what is killed there stays dead. That is a guess. */
  public boolean isClosed() {
    return area == Area.DUNGEON || area == Area.BOSS;
  }

  /**
   * Whether each party gets an instance of its own. The first maps of the story change with one
   * player's quests, towns too. That is a guess.
   */
  public boolean isPrivate() {
    return isClosed() || id.contains("_start_");
  }

  /** A map that the database does not list. */
  public static MapInfo unlisted(String id) {
    return new MapInfo(id, Area.OPEN, 1, "", false);
  }
}
