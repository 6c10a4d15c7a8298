package dsotool.db.map;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What always stands on a map. Objects that exist only during an event are left out.
 *
 * @param origin the zero of positions on the wire, if the map's own file is there
 */
public record GameMap(
    MapInfo info,
    Optional<Point> origin,
    List<Entry> entries,
    List<Exit> exits,
    List<Npc> npcs,
    List<SpawnPoint> spawnPoints,
    List<SpawnArea> spawnAreas) {

  /** Where players arrive or respawn. An exit finds it by {@code name}. */
  public record Entry(String id, String name, boolean respawnPoint, Placement placement) {}

  /** A way to the entry {@code entryName} of the map {@code destination}. */
  public record Exit(
      Guid guid,
      String id,
      String name,
      String destination,
      String entryName,
      double range,
      Placement placement) {}

  /** A character who stands on the map; {@code id} names its template. */
  public record Npc(Guid guid, String id, Placement placement) {}

  /** One creature at a fixed place. */
  public record SpawnPoint(String monsterId, boolean allied, Placement placement) {}

  /** A map with nothing on it. */
  public static GameMap empty(MapInfo info, Optional<Point> origin) {
    return new GameMap(info, origin, List.of(), List.of(), List.of(), List.of(), List.of());
  }

  public String id() {
    return info.id();
  }

  /** The entry of that name, or else the map's {@link #defaultEntry}. */
  public Optional<Entry> entry(String name) {
    return entries.stream()
        .filter(entry -> !name.isEmpty() && entry.name().equalsIgnoreCase(name))
        .findFirst()
        .or(this::defaultEntry);
  }

  /** The first entry that is not just a respawn point, or else the first of all. */
  public Optional<Entry> defaultEntry() {
    return entries.stream().min(Comparator.comparing(Entry::respawnPoint));
  }
}
