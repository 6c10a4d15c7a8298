package dsotool.emulator.pc.features.population;

import dsotool.db.map.GameMap;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.db.map.SpawnArea;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.CreaturePool;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Tuning;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps one map's creatures in step with its scene. */
final class SpawnPlanner {
  /** For a map whose own database is missing. */
  private static final int FALLBACK_COUNT = 6;

  /** Generated spawns keep this clear of the entry, with this much ground each. */
  private static final double CLEARING = 10;

  private static final double GROUND_EACH = 12;

  /** Its creatures have no gate in the data. */
  private static final int BLOODSHED = 8;

  private final MapInstance map;
  private final Content content;
  private final Tuning tuning;
  private final CreaturePool pool;
  private final Map<Placed, List<Spawn>> byRow = new LinkedHashMap<>();

  SpawnPlanner(MapInstance map) {
    this.map = map;
    content = map.context().content().get();
    tuning = map.context().tuning();
    pool = new CreaturePool(map.data(), map.definition());
  }

  void populate() {
    GameMap scene = map.definition();
    List<Spawn> spawns = new ArrayList<>();
    if (tuning.creatures() != null) {
      spawns.addAll(aroundEntry(tuning.creatures()));
    } else if (followsScene()) {
      spawns.addAll(planNewRows());
      if (scene.entries().isEmpty() && spawns.isEmpty() && !scene.info().hub()) {
        spawns.addAll(aroundEntry(FALLBACK_COUNT));
      }
    }
    Double near = tuning.nearEntry();
    for (int i = 0; near != null && i < spawns.size(); i++) {
      Spawn far = spawns.get(i);
      Point home = Ground.ahead(map.entry().position(), 2 * Math.PI * i / spawns.size(), near);
      spawns.set(i, facingEntry(far.monster(), home, far.respawnSeconds()));
    }
    spawns.addAll(content.extraSpawns().getOrDefault(scene.id(), List.of()));
    spawn(spawns);
  }

  void followScene() {
    if (followsScene()) {
      Set<Placed> present = new HashSet<>(map.definition().spawnPoints());
      present.addAll(map.definition().spawnAreas());
      map.despawn(
          byRow.entrySet().stream()
              .filter(row -> !present.contains(row.getKey()))
              .flatMap(row -> row.getValue().stream())
              .toList());
      byRow.keySet().retainAll(present);
      spawn(planNewRows());
    }
  }

  private boolean followsScene() {
    return tuning.creatures() == null && !content.clearedMaps().contains(map.definition().id());
  }

  private void spawn(List<Spawn> spawns) {
    spawns.stream()
        .limit(Math.max(0, Spawn.MAX_CREATURES - map.creatureCount()))
        .forEach(map::spawn);
  }

  private List<Spawn> planNewRows() {
    List<Spawn> added = new ArrayList<>();
    for (GameMap.SpawnPoint point : map.definition().spawnPoints()) {
      if (!byRow.containsKey(point)) {
        List<Spawn> one = placedAt(point).stream().toList();
        byRow.put(point, one);
        added.addAll(one);
      }
    }
    List<SpawnArea> areas =
        map.definition().spawnAreas().stream()
            .filter(area -> !byRow.containsKey(area))
            .distinct()
            .toList();
    if (!areas.isEmpty()) {
      AreaSpawns filler = new AreaSpawns(map, pool, planned().map(Spawn::home).toList());
      for (SpawnArea area : areas) {
        List<Spawn> inside = filler.fill(area);
        byRow.put(area, inside);
        added.addAll(inside);
      }
    }
    return added;
  }

  /**
   * A row that names no creature is an anchor for a quest. In a dungeon, what is placed stays dead.
   */
  private Optional<Spawn> placedAt(GameMap.SpawnPoint point) {
    return map.data()
        .monsters()
        .find(point.monsterId())
        .filter(monster -> !point.allied())
        .filter(
            monster ->
                !monster.id().toLowerCase(Locale.ROOT).contains("bloodshed")
                    || map.definition().access().difficulty() >= BLOODSHED)
        .filter(
            monster ->
                planned()
                    .noneMatch(
                        twin ->
                            twin.home().equals(point.position())
                                && twin.monster().id().equals(monster.id())))
        .map(monster -> point.rank().isEmpty() ? monster : monster.withRank(point.rank()))
        .map(
            monster ->
                new Spawn(
                    monster,
                    map.levelOf(monster),
                    point.position(),
                    point.placement().heading(),
                    map.definition().info().isClosed() ? 0 : Rules.CREATURE_RESPAWN_SECONDS));
  }

  private Stream<Spawn> planned() {
    return byRow.values().stream().flatMap(List::stream);
  }

  private List<Spawn> aroundEntry(int count) {
    List<Monster> kinds = pool.ordinary;
    return IntStream.range(0, kinds.isEmpty() ? 0 : count)
        .mapToObj(
            i ->
                facingEntry(
                    kinds.get(i % kinds.size()),
                    Ground.spread(map.entry().position(), i, CLEARING, GROUND_EACH),
                    Rules.CREATURE_RESPAWN_SECONDS))
        .toList();
  }

  private Spawn facingEntry(Monster monster, Point home, double respawnSeconds) {
    return new Spawn(
        monster,
        map.levelOf(monster),
        home,
        Ground.heading(home, map.entry().position()),
        respawnSeconds);
  }
}
