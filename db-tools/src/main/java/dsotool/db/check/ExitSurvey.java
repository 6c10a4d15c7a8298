package dsotool.db.check;

import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapContents;
import dsotool.db.map.MapInfo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Where the exits of all maps lead, those behind an event or a difficulty included.
 *
 * @param total how many exits there are
 */
public record ExitSurvey(int total, List<DeadEnd> deadEnds) {
  /** An exit that a player cannot use, and why. */
  public record DeadEnd(String map, String exit, String destination, String reason) {}

  /** {@code maps} are those whose files could be read. */
  static ExitSurvey of(Atlas atlas, Map<MapInfo, MapContents> maps) {
    int total = 0;
    Set<DeadEnd> deadEnds = new LinkedHashSet<>();
    for (Map.Entry<MapInfo, MapContents> map : maps.entrySet()) {
      for (Gated<GameMap.Exit> row : map.getValue().exits()) {
        GameMap.Exit exit = row.object();
        total++;
        faultOf(exit, atlas, maps)
            .ifPresent(
                reason ->
                    deadEnds.add(
                        new DeadEnd(map.getKey().id(), exit.name(), exit.destination(), reason)));
      }
    }
    return new ExitSurvey(total, List.copyOf(deadEnds));
  }

  private static Optional<String> faultOf(
      GameMap.Exit exit, Atlas atlas, Map<MapInfo, MapContents> maps) {
    if (exit.destination().isEmpty()) {
      return Optional.of("it names no destination");
    }
    MapAccess access = atlas.resolve(exit.destination()).orElse(null);
    if (access == null) {
      return Optional.of(exit.destination() + " is no access id or map that can be entered");
    }
    MapContents there = maps.get(access.map());
    if (there == null || !there.hasDatabase()) {
      return Optional.of("the database of " + access.map().id() + " is missing or unreadable");
    }
    return atlas.load(access).entries().isEmpty()
        ? Optional.of(access.map().id() + " has no entry")
        : Optional.empty();
  }
}
