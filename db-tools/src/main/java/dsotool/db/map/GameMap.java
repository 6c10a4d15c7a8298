package dsotool.db.map;

import java.util.List;
import java.util.Optional;

/**
 * What stands on a map at one difficulty, while certain events run.
 *
 * @param origin the zero of positions on the wire, if the map's own file is there
 */
public record GameMap(
    MapAccess access,
    Optional<Point> origin,
    List<Entry> entries,
    List<Exit> exits,
    List<Npc> npcs,
    List<SpawnPoint> spawnPoints,
    List<SpawnArea> spawnAreas,
    List<Prop> props,
    List<Trigger> triggers) {

  /** The entry at which the travel menu arrives. */
  public static final String TRAVEL_POINT = "general_travel_point";

  private static final String USUAL_ENTRY = "Respawnpoint";

  /** Where players arrive or respawn. An exit may call it by any of its names. */
  public record Entry(List<String> names, boolean isRespawn, Placement placement)
      implements Placed {
    /** The name that an arena's entry gets from its {@code OwnerTeam} and its {@code EntryType}. */
    public static String ofTeam(String team, String type) {
      return team + " " + type;
    }

    public boolean isCalled(String name) {
      return !name.isEmpty() && names.stream().anyMatch(name::equalsIgnoreCase);
    }
  }

  /**
   * A way to another map.
   *
   * @param destination an access id, which may be empty
   * @param isVariant whether it hangs under a node of the level, so that the client's scene lacks
   *     it until it is told
   */
  public record Exit(
      Guid guid,
      String id,
      String name,
      String destination,
      String entryName,
      boolean active,
      boolean isVariant,
      double range,
      Placement placement)
      implements Placed {
    Exit withGuidOf(Exit other) {
      return new Exit(
          other.guid, id, name, destination, entryName, active, other.isVariant, range, placement);
    }
  }

  /** A character who stands on the map; {@code id} names its template. */
  public record Npc(Guid guid, String id, String shop, String profession, Placement placement)
      implements Placed {}

  /**
   * A box that raises a signal when a player enters it. Signals may call it by any of its names.
   */
  public record Trigger(List<String> names, Placement placement) implements Placed {}

  /** One creature at a fixed place. An empty {@code rank} leaves its template's. */
  public record SpawnPoint(
      String name, String monsterId, String rank, boolean allied, Placement placement)
      implements Placed {}

  public MapInfo info() {
    return access.map();
  }

  public String id() {
    return info().id();
  }

  /** The entry of that name, or else the map's {@link #defaultEntry}. */
  public Optional<Entry> entry(String name) {
    return called(name).or(this::defaultEntry);
  }

  public Optional<Entry> defaultEntry() {
    return called(USUAL_ENTRY)
        .or(() -> entries.stream().filter(Entry::isRespawn).findFirst())
        .or(() -> entries.stream().findFirst());
  }

  private Optional<Entry> called(String name) {
    return entries.stream().filter(entry -> entry.isCalled(name)).findFirst();
  }
}
