package dsotool.db.map;

import dsotool.db.template.Template;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

  /** Its own Id, its map's and its group's, in lower case. */
  public Set<String> names() {
    return Stream.of(id, map.id(), map.accessGroup())
        .filter(name -> !name.isEmpty())
        .map(name -> name.toLowerCase(Locale.ROOT))
        .collect(Collectors.toUnmodifiableSet());
  }
}
