package dsotool.db.check;

import dsotool.db.ClientDataException;
import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.MapContents;
import dsotool.db.map.MapInfo;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where NPCs, props, triggers and exits stand, at any difficulty and during any event. */
public final class Whereabouts {
  private final Map<String, Set<MapInfo>> npcs = new HashMap<>();
  private final Map<String, Set<MapInfo>> props = new HashMap<>();
  private final Map<String, Set<MapInfo>> triggers = new HashMap<>();
  private final Map<String, Set<MapInfo>> shops = new HashMap<>();

  private final Map<MapInfo, MapContents> maps;

  Whereabouts(Map<MapInfo, MapContents> maps) {
    this.maps = maps;
    maps.forEach(
        (map, contents) -> {
          for (Gated<GameMap.Npc> npc : contents.npcs()) {
            add(npcs, npc.object().id(), map);
            add(shops, npc.object().shop(), map);
          }
          contents
              .props()
              .forEach(prop -> prop.object().names().forEach(name -> add(props, name, map)));
          contents
              .triggers()
              .forEach(
                  trigger -> trigger.object().names().forEach(name -> add(triggers, name, map)));
        });
  }

  /** Reads every map, and passes over one that cannot be read. */
  public static Whereabouts of(Atlas atlas) {
    Map<MapInfo, MapContents> maps = new LinkedHashMap<>();
    for (MapInfo map : atlas.all()) {
      try {
        maps.put(map, atlas.contents(map));
      } catch (ClientDataException unreadable) {
        maps.put(map, MapContents.withoutDatabase(Optional.empty()));
      }
    }
    return new Whereabouts(maps);
  }

  public Set<MapInfo> ofNpc(String name) {
    return find(npcs, name);
  }

  public Set<MapInfo> ofProp(String name) {
    return find(props, name);
  }

  public Set<MapInfo> ofTrigger(String name) {
    return find(triggers, name);
  }

  public Set<MapInfo> ofShop(String name) {
    return find(shops, name);
  }

  public List<GameMap.Exit> exitsOf(MapInfo map) {
    return Stream.ofNullable(maps.get(map))
        .flatMap(contents -> contents.exits().stream())
        .map(Gated::object)
        .toList();
  }

  private static void add(Map<String, Set<MapInfo>> index, String name, MapInfo map) {
    if (!name.isEmpty()) {
      index
          .computeIfAbsent(name.toLowerCase(Locale.ROOT), unused -> new LinkedHashSet<>())
          .add(map);
    }
  }

  private static Set<MapInfo> find(Map<String, Set<MapInfo>> index, String name) {
    return index.getOrDefault(name.toLowerCase(Locale.ROOT), Set.of());
  }
}
