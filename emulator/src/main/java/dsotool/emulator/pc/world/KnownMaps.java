package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Point;
import dsotool.protocol.pc.value.WireUnits;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What was measured on the live service about a few maps, and what stands in for the rest. */
public final class KnownMaps {
  private static final int DUNGEON = 0;
  private static final int OUTDOORS = 1;
  private static final int TOWN = 5;

  /** The arrival is in wire units; {@code world} is the same place, or another, if it is known. */
  private record Measured(int ruleSet, int x, int y, int z, @Nullable Point world) {}

  private static final Map<String, Measured> MEASURED =
      Map.of(
          "a0001_start_tutorial_dun",
              new Measured(DUNGEON, -10172, -344, 5888, new Point(-82.97f, 0, 77.18f)),
          "a0006_grimford_hub", new Measured(TOWN, -2070, 405, -1531, null),
          "a0007_pastures_pve", new Measured(OUTDOORS, -13417, 2, -238, null),
          "a0008_crypt_dun", new Measured(DUNGEON, -8752, 526, 556, null),
          "a0301_witchhole", new Measured(DUNGEON, -15135, -1428, 13851, null),
          "a0200_kingscity", new Measured(TOWN, -3040, -71, 2645, new Point(-0.1498f, 1, 4.7488f)));

  private KnownMaps() {}

  /** What an access id or a map's Id names, if the data lists it or it is a measured map. */
  public static Optional<MapAccess> find(GameData data, String name) {
    return data.maps()
        .resolve(name)
        .or(
            () ->
                MEASURED.keySet().stream()
                    .filter(name::equalsIgnoreCase)
                    .findFirst()
                    .map(id -> MapAccess.plain(MapInfo.unlisted(id))));
  }

  /** For a map that was not measured, this is another emulator's guess. */
  public static int ruleSet(MapAccess access) {
    MapInfo map = access.map();
    if (!access.id().equals(map.id())) {
      return DUNGEON;
    }
    Measured measured = MEASURED.get(map.id());
    return measured != null ? measured.ruleSet : map.hub() ? TOWN : OUTDOORS;
  }

  /** The entry of that name, else the map's usual one, else the best that is known without any. */
  public static Spot entry(GameMap map, String name) {
    return map.entry(name)
        .map(entry -> Spot.of(entry.placement()))
        .orElseGet(() -> new Spot(arrival(map), 0));
  }

  private static Point arrival(GameMap map) {
    Measured measured = MEASURED.get(map.id());
    Point origin = map.origin().orElse(new Point(0, 0, 0));
    if (measured == null) {
      return origin;
    }
    return measured.world != null
        ? measured.world
        : new Point(
            WireUnits.world(measured.x, origin.x()),
            WireUnits.world(measured.y, origin.y()),
            WireUnits.world(measured.z, origin.z()));
  }
}
