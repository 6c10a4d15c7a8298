package dsotool.emulator.pc.features.population;

import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.db.map.SpawnArea;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.CreaturePool;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills a map's spawn areas, as the scene has them at one moment. */
final class AreaSpawns {
  /** Another emulator leaves areas from this priority on empty. Why is not recorded. */
  private static final int SPECIAL_PRIORITY = 999;

  private static final int TRIES_FOR_A_PLACE = 200;
  private static final int SAMPLES_ACROSS = 16;
  private static final double APART = 0.75;
  private static final double FROM_A_STONE = 12;

  /** No data describes packs. The one live sample is two creatures 1.1 units apart. */
  private static final int LARGEST_PACK = 3;

  private static final double PACK_RADIUS = 2;

  private final MapInstance instance;
  private final GameMap map;
  private final CreaturePool pool;
  private final Map<String, List<Monster>> lists;
  private final RandomGenerator random;
  private final List<Point> taken;
  private final double share;

  /** Fractions of a creature are carried from one area to the next. */
  private double owed;

  /** {@code taken} are the homes of the creatures that are there already. */
  AreaSpawns(MapInstance instance, CreaturePool pool, List<Point> taken) {
    this.instance = instance;
    this.pool = pool;
    this.taken = new ArrayList<>(taken);
    map = instance.definition();
    lists = instance.context().content().get().spawnLists();
    random = instance.random();
    share =
        Math.min(
            1,
            Rules.MAX_AREA_CREATURES / map.spawnAreas().stream().mapToDouble(this::wantedIn).sum());
  }

  List<Spawn> fill(SpawnArea area) {
    List<Spawn> spawns = new ArrayList<>();
    List<Monster> kinds = kindsIn(area);
    owed += wantedIn(area) * share;
    long count = Math.round(owed);
    owed -= (double) count;
    int champions =
        area.leastChampions()
            + random.nextInt(1 + Math.max(0, area.mostChampions() - area.leastChampions()));
    for (int packs = 0; packs < count && spawns.size() < count; packs++) {
      Monster kind = kinds.get(random.nextInt(kinds.size()));
      Optional<Point> middle =
          placeIn(area, () -> area.placement().pointAt(random.nextDouble(), random.nextDouble()));
      int size = (int) Math.min(count - spawns.size(), 1 + random.nextInt(LARGEST_PACK));
      for (int member = 0; member < size && middle.isPresent(); member++) {
        Monster monster = member == 0 && packs < champions ? pool.championFor(kind, random) : kind;
        (member == 0 ? middle : placeIn(area, () -> beside(middle.orElseThrow())))
            .ifPresent(home -> spawns.add(spawn(monster, home, area)));
      }
    }
    return spawns;
  }

  /** Only the walkable part of a box counts. That is a guess. */
  private double wantedIn(SpawnArea area) {
    boolean ordinary =
        !area.spawnListId().isEmpty()
            && area.priority() < SPECIAL_PRIORITY
            && area.respawnSeconds() > 0
            && map.info().area() != MapInfo.Area.BOSS;
    if (area.density() <= 0
        || !(ordinary || lists.containsKey(area.spawnListId()))
        || kindsIn(area).isEmpty()) {
      return 0;
    }
    double walkable =
        IntStream.range(0, SAMPLES_ACROSS * SAMPLES_ACROSS)
            .mapToObj(
                i ->
                    area.placement()
                        .pointAt(
                            (i % SAMPLES_ACROSS + 0.5) / SAMPLES_ACROSS,
                            (Math.floorDiv(i, SAMPLES_ACROSS) + 0.5) / SAMPLES_ACROSS))
            .mapToInt(point -> instance.terrain().isReachable(point) ? 1 : 0)
            .average()
            .orElseThrow();
    return Math.max(1, Math.rint(area.groundArea() * walkable * area.density()));
  }

  private List<Monster> kindsIn(SpawnArea area) {
    return lists.getOrDefault(area.spawnListId(), pool.ofList(area.spawnListId()));
  }

  private Point beside(Point middle) {
    return instance
        .terrain()
        .walk(
            middle,
            Ground.ahead(middle, random.nextDouble(2 * Math.PI), random.nextDouble(PACK_RADIUS)));
  }

  private Optional<Point> placeIn(SpawnArea area, Supplier<Point> guess) {
    Optional<Point> place =
        Stream.generate(guess)
            .limit(TRIES_FOR_A_PLACE)
            .filter(point -> isFree(point, area))
            .findFirst()
            .map(this::onTheGround);
    place.ifPresent(taken::add);
    return place;
  }

  private boolean isFree(Point point, SpawnArea area) {
    return instance.terrain().isReachable(point)
        && area.covers(point)
        && map.spawnAreas().stream()
            .noneMatch(other -> !other.equals(area) && other.keepsOut(area, point))
        && map.entries().stream()
            .noneMatch(
                entry ->
                    entry.isCalled(GameMap.TRAVEL_POINT)
                        && entry.position().distanceTo(point) < FROM_A_STONE)
        && taken.stream().noneMatch(other -> other.distanceTo(point) < APART);
  }

  /**
   * A box's middle may float. Without a mesh, the height is that of the nearest thing that stands.
   */
  private Point onTheGround(Point point) {
    if (instance.terrain().mesh().isPresent()) {
      return instance.terrain().snap(point, 0).orElse(point);
    }
    return Stream.of(map.entries(), map.exits(), map.npcs(), map.spawnPoints())
        .<Placed>flatMap(List::stream)
        .map(Placed::position)
        .min(Comparator.comparingDouble(point::distanceTo))
        .map(near -> new Point(point.x(), near.y(), point.z()))
        .orElse(point);
  }

  private Spawn spawn(Monster monster, Point home, SpawnArea area) {
    return new Spawn(
        monster,
        instance.levelOf(monster),
        home,
        (float) random.nextDouble(-Math.PI, Math.PI),
        area.respawnSeconds() > 0 ? area.respawnSeconds() : Rules.CREATURE_RESPAWN_SECONDS);
  }
}
