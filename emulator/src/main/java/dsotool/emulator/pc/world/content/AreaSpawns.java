package dsotool.emulator.pc.world.content;

import dsotool.db.map.GameMap;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.db.map.SpawnArea;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Fills a map's spawn areas.
 *
 * @param lists the operator's own creatures, by the Id of an area's list
 * @param pool the creatures of any other list
 */
record AreaSpawns(GameMap map, Map<String, List<Monster>> lists, List<Monster> pool) {
  /** Another emulator leaves areas from this priority on empty. Why is not recorded. */
  private static final int SPECIAL_PRIORITY = 999;

  private static final int TRIES_FOR_A_PLACE = 20;

  /** Each area gets its share of the creatures that a map may have. */
  List<Spawn> plan(RandomGenerator random) {
    double wanted = map.spawnAreas().stream().mapToDouble(this::wantedIn).sum();
    double share = Math.min(1, Rules.MAX_AREA_CREATURES / wanted);
    List<Spawn> spawns = new ArrayList<>();
    double owed = 0;
    for (SpawnArea area : map.spawnAreas()) {
      for (owed += wantedIn(area) * share; owed > 0.5; owed--) {
        placeIn(area, random).ifPresent(home -> spawns.add(spawn(area, home, random)));
      }
    }
    return spawns;
  }

  private double wantedIn(SpawnArea area) {
    boolean ordinary =
        !area.spawnListId().isEmpty()
            && area.priority() < SPECIAL_PRIORITY
            && area.respawnSeconds() > 0;
    return area.density() > 0
            && (ordinary || lists.containsKey(area.spawnListId()))
            && !kindsIn(area).isEmpty()
        ? Math.max(1, Math.rint(area.groundArea() * area.density()))
        : 0;
  }

  private List<Monster> kindsIn(SpawnArea area) {
    return lists.getOrDefault(area.spawnListId(), pool);
  }

  private Optional<Point> placeIn(SpawnArea area, RandomGenerator random) {
    return Stream.generate(() -> area.pointAt(random.nextDouble(), random.nextDouble()))
        .limit(TRIES_FOR_A_PLACE)
        .filter(
            point ->
                map.spawnAreas().stream()
                    .noneMatch(other -> !other.equals(area) && other.keepsOut(area, point)))
        .findFirst()
        .map(this::onTheGround);
  }

  /** A box's middle may float, so the height is that of the nearest thing that stands. */
  private Point onTheGround(Point point) {
    return Stream.of(map.entries(), map.exits(), map.npcs(), map.spawnPoints())
        .<Placed>flatMap(List::stream)
        .map(Placed::position)
        .min(Comparator.comparingDouble(point::distanceTo))
        .map(near -> new Point(point.x(), near.y(), point.z()))
        .orElse(point);
  }

  private Spawn spawn(SpawnArea area, Point home, RandomGenerator random) {
    List<Monster> kinds = kindsIn(area);
    return new Spawn(
        kinds.get(random.nextInt(kinds.size())),
        map.info().level(),
        home,
        (float) random.nextDouble(-Math.PI, Math.PI),
        area.respawnSeconds() > 0 ? area.respawnSeconds() : Rules.CREATURE_RESPAWN_SECONDS);
  }
}
