package dsotool.emulator.pc.world;

import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.emulator.pc.world.key.Key;
import org.jspecify.annotations.Nullable;

/**
 * Where a character is.
 *
 * @param access the access id by which it entered the map; empty for the map's own Id
 * @param town where it respawns for nothing
 * @param entry while it travels, the entry at which it will arrive; empty for the map's usual one
 * @param position null until it has stood on the map
 */
public record Location(
    String map,
    String access,
    String town,
    @Nullable String entry,
    @Nullable Point position,
    float heading) {
  public static final Key<Location> KEY = new Key<>("location");

  public Location travellingTo(MapAccess destination, String entryThere) {
    return new Location(destination.map().id(), destination.id(), town, entryThere, null, 0);
  }
}
