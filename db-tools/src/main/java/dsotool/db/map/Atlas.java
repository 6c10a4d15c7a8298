package dsotool.db.map;

import dsotool.db.template.Catalog;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The maps of a client. Each is read when it is first asked for, and then kept. */
public final class Atlas {
  private static final String TUTORIAL = "a0001_start_tutorial_dun";
  private static final String SELECTION_SCREEN = "a0000_char";

  /** Exits of the normal difficulty may end in this, which the access table leaves off. */
  private static final String NORMAL_SUFFIX = "_00";

  private final Catalog<MapInfo> maps;
  private final Catalog<MapAccess> accesses;
  private final Map<String, MapInfo> byGroup;
  private final List<TravelTarget> travelTargets;
  private final Map<Integer, Difficulty> difficulties;
  private final MapScripts scripts;
  private final Function<MapInfo, MapContents> reader;
  private final Map<MapInfo, MapContents> loaded = new ConcurrentHashMap<>();

  /** The keys of {@code byGroup} are access groups, in lower case. */
  public Atlas(
      List<MapInfo> maps,
      Map<String, MapInfo> byGroup,
      List<MapAccess> accesses,
      List<TravelTarget> travelTargets,
      Map<Integer, Difficulty> difficulties,
      MapScripts scripts,
      Function<MapInfo, MapContents> reader) {
    this.difficulties = difficulties;
    this.scripts = scripts;
    this.maps = new Catalog<>(maps);
    this.byGroup = byGroup;
    this.accesses = new Catalog<>(accesses);
    this.travelTargets = travelTargets;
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

  public List<TravelTarget> travelTargets() {
    return travelTargets;
  }

  public MapScripts scripts() {
    return scripts;
  }

  public Difficulty difficulty(int number) {
    return difficulties.getOrDefault(number, Difficulty.UNLISTED);
  }

  /** The way into a map at a difficulty, if the data has one. */
  public Optional<MapAccess> atDifficulty(MapInfo map, int difficulty) {
    return accesses.all().stream()
        .filter(access -> access.map().equals(map) && access.difficulty() == difficulty)
        .findFirst();
  }

  /** Whether the travel menu lists the map, at any difficulty. */
  public boolean isTravelTarget(MapInfo map) {
    return travelTargets.stream()
        .flatMap(target -> resolve(target.accessId()).stream())
        .anyMatch(access -> access.map().equals(map));
  }

  /** Where an exit's URL leads: it is an access id, a map's Id or an access group. */
  public Optional<MapAccess> resolve(String name) {
    return lookUp(name)
        .or(
            () ->
                name.endsWith(NORMAL_SUFFIX)
                    ? lookUp(name.substring(0, name.length() - NORMAL_SUFFIX.length()))
                    : Optional.empty())
        .flatMap(this::enterable);
  }

  /** The tutorial, or in data without one the easiest map that is not a town. */
  public MapInfo starting() {
    return find(TUTORIAL)
        .or(
            () ->
                all().stream()
                    .filter(map -> !map.id().equals(SELECTION_SCREEN) && !map.heroic())
                    .min(Comparator.comparing(MapInfo::hub).thenComparingInt(MapInfo::level)))
        .orElse(MapInfo.unlisted(TUTORIAL));
  }

  /** What stands on a map at a difficulty, before any event. It may take a read from disk. */
  public GameMap load(MapAccess access) {
    return contents(access.map()).at(access, access.map().level(), Set.of());
  }

  /** The same by name. An unknown map is empty. */
  public GameMap load(String name) {
    return load(resolve(name).orElse(MapAccess.plain(MapInfo.unlisted(name))));
  }

  /**
   * Every row of a map's files. An unknown map is not kept, since its name may come from a peer.
   */
  public MapContents contents(MapInfo map) {
    return find(map.id())
        .map(known -> loaded.computeIfAbsent(known, reader))
        .orElse(MapContents.MISSING);
  }

  private Optional<MapAccess> lookUp(String name) {
    return accesses
        .find(name)
        .or(() -> find(name).map(MapAccess::plain))
        .or(
            () ->
                Optional.ofNullable(byGroup.get(name.toLowerCase(Locale.ROOT)))
                    .map(MapAccess::plain));
  }

  private Optional<MapAccess> enterable(MapAccess access) {
    if (!access.map().heroic() || access.difficulty() > 0) {
      return Optional.of(access);
    }
    return accesses.all().stream()
        .filter(other -> other.map().equals(access.map()) && other.difficulty() > 0)
        .min(Comparator.comparingInt(MapAccess::difficulty));
  }
}
