package dsotool.db.map;

import dsotool.db.template.Catalog;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The maps of a client. Each is read when it is first asked for, and then kept. */
public final class Atlas {
  private static final String TUTORIAL = "a0001_start_tutorial_dun";
  private static final String SELECTION_SCREEN = "a0000_char";

  private final Catalog<MapInfo> maps;
  private final Function<MapInfo, GameMap> reader;
  private final Map<MapInfo, GameMap> loaded = new ConcurrentHashMap<>();

  public Atlas(List<MapInfo> maps, Function<MapInfo, GameMap> reader) {
    this.maps = new Catalog<>(maps);
    this.reader = reader;
  }

  public List<MapInfo> all() {
    return maps.all();
  }

  public List<String> ids() {
    return maps.ids();
  }

  public Optional<MapInfo> find(String id) {
    return maps.find(id);
  }

  /** The tutorial, or in data without one the easiest map that is not a town. */
  public MapInfo starting() {
    return find(TUTORIAL)
        .or(
            () ->
                all().stream()
                    .filter(map -> !map.id().equals(SELECTION_SCREEN))
                    .min(Comparator.comparing(MapInfo::hub).thenComparingInt(MapInfo::level)))
        .orElse(MapInfo.unlisted(TUTORIAL));
  }

  /**
   * A map's contents, which may take a read from disk. A map that has no files is empty. So is an
   * unknown one, which is not kept, since its name may come from a peer.
   */
  public GameMap load(String id) {
    return find(id)
        .map(info -> loaded.computeIfAbsent(info, reader))
        .orElseGet(() -> GameMap.empty(MapInfo.unlisted(id), Optional.empty()));
  }
}
