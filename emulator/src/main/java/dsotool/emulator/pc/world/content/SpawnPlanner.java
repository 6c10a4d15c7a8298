package dsotool.emulator.pc.world.content;

import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Decides which creatures stand where on a map. */
public record SpawnPlanner(GameData data, Content content, Tuning tuning) {
  /** A map has 65,535 actor slots, and players and NPCs need some. */
  public static final int MAX_CREATURES = 50_000;

  /** For a map whose own database is missing. */
  private static final int FALLBACK_COUNT = 6;

  /** Generated spawns keep this clear of the entry, with this much ground each. */
  private static final double CLEARING = 10;

  private static final double GROUND_EACH = 12;

  /** Turning by this spreads points evenly, however many there are. */
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  public List<Spawn> plan(GameMap map, Point entry, RandomGenerator random) {
    List<Monster> locals = CreaturePool.of(data, map.info());
    List<Spawn> spawns = new ArrayList<>();
    if (tuning.creatures() != null) {
      spawns.addAll(around(entry, tuning.creatures(), locals, map.info()));
    } else if (!content.clearedMaps().contains(map.id())) {
      spawns.addAll(placedBy(map, locals, random));
      if (map.entries().isEmpty() && spawns.isEmpty() && !map.info().hub()) {
        spawns.addAll(around(entry, FALLBACK_COUNT, locals, map.info()));
      }
    }
    Double near = tuning.nearEntry();
    for (int i = 0; near != null && i < spawns.size(); i++) {
      Spawn far = spawns.get(i);
      Point home = Ground.ahead(entry, 2 * Math.PI * i / spawns.size(), near);
      spawns.set(
          i,
          new Spawn(
              far.monster(), far.level(), home, Ground.heading(home, entry), far.respawnSeconds()));
    }
    spawns.addAll(content.extraSpawns().getOrDefault(map.id(), List.of()));
    return spawns.stream().limit(MAX_CREATURES).toList();
  }

  /** The {@code index}th point of an even spread around a centre, outside a clearing. */
  public static Point spread(Point centre, int index, double clearing, double groundEach) {
    return Ground.ahead(
        centre,
        index * GOLDEN_ANGLE,
        Math.sqrt(clearing * clearing + index * groundEach / Math.PI));
  }

  private List<Spawn> placedBy(GameMap map, List<Monster> locals, RandomGenerator random) {
    List<Spawn> spawns = new ArrayList<>();
    for (GameMap.SpawnPoint point : map.spawnPoints()) {
      data.monsters()
          .find(point.monsterId())
          .filter(monster -> !point.allied())
          .ifPresent(
              monster ->
                  spawns.add(
                      new Spawn(
                          monster,
                          Math.max(monster.level(), map.info().level()),
                          point.placement().position(),
                          point.placement().heading(),
                          Rules.CREATURE_RESPAWN_SECONDS)));
    }
    spawns.addAll(new AreaSpawns(map, content.spawnLists(), locals).plan(random));
    return spawns;
  }

  private static List<Spawn> around(Point entry, int count, List<Monster> kinds, MapInfo map) {
    return IntStream.range(0, kinds.isEmpty() ? 0 : count)
        .mapToObj(
            i -> {
              Point home = spread(entry, i, CLEARING, GROUND_EACH);
              return new Spawn(
                  kinds.get(i % kinds.size()),
                  map.level(),
                  home,
                  Ground.heading(home, entry),
                  Rules.CREATURE_RESPAWN_SECONDS);
            })
        .toList();
  }
}
