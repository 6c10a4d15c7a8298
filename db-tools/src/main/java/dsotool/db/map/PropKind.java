package dsotool.db.map;

import dsotool.db.template.Template;

/**
 * A row of {@code _Template_StateObject}, with what a map's own row changes.
 *
 * @param loot the Id of its chest or loot list; empty if it holds nothing
 * @param key the item that each use takes {@code keys} of; empty for none
 * @param individual whether each player may use it once
 */
public record PropKind(
    String id,
    boolean active,
    boolean oneShot,
    boolean individual,
    boolean forQuests,
    String operation,
    String loot,
    String key,
    int keys)
    implements Template {

  public PropKind onlyForQuests() {
    return new PropKind(id, active, oneShot, individual, true, operation, loot, key, keys);
  }
}
