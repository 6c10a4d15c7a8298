package dsotool.emulator.pc.saved;

import dsotool.db.map.Point;
import org.jspecify.annotations.Nullable;

/**
 * Where a character is.
 *
 * @param town where it respawns for nothing
 * @param entry while it travels, the entry at which it will arrive; empty for the map's usual one
 * @param position null until it has stood on the map
 */
public record Whereabouts(
    String map, String town, @Nullable String entry, @Nullable Point position, float heading) {
  public static Whereabouts startingOn(String map) {
    return new Whereabouts(map, map, null, null, 0);
  }

  public Whereabouts travellingTo(String destination, String entryThere) {
    return new Whereabouts(destination, town, entryThere, null, 0);
  }
}
