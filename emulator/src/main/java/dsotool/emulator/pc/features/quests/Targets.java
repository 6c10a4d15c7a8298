package dsotool.emulator.pc.features.quests;

import dsotool.db.map.GameMap;
import dsotool.db.map.Gated;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.protocol.pc.value.Ticks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Sees to it that what a player must kill is on the task's map, where the player can reach it. The
 * client ships no spawn lists, so the places and numbers are ours.
 */
final class Targets {
  private static final Key<Targets> KEY = new Key<>("quest targets");

  private static final int TICKS_BETWEEN_LOOKS = 2 * Ticks.PER_SECOND;

  /** A creature that the map's script may bring is waited for this long. */
  private static final int PATIENCE = 30 * Ticks.PER_SECOND;

  private static final int LARGEST_PACK = 4;
  private static final double NEAREST = 10;
  private static final double FARTHEST = 24;
  private static final double GROUND_EACH = 4;
  private static final int TRIES = 16;

  private final MapInstance map;

  /** Since when each kind has been wanted with none alive. */
  private final Map<String, Integer> missedSince = new HashMap<>();

  /** Each kind comes back to the place that it first had. */
  private final Map<String, Point> places = new HashMap<>();

  private Targets(MapInstance map) {
    this.map = map;
  }

  static Targets on(MapInstance map) {
    return map.attachments().get(KEY, () -> new Targets(map));
  }

  /** The templates that an open task wants dead, in lower case. */
  static Stream<String> kindsOf(Progress progress, Task task) {
    return Stream.concat(
        task.events().stream()
            .filter(
                event ->
                    event.type() == QuestEvent.Type.KILL
                        && !event.fails()
                        && progress.holds(event.guards()))
            .map(QuestEvent::value),
        progress
            .offersOf(task)
            .filter(offer -> offer.kind() == TaskOffer.Kind.CLEAR_REGION)
            .flatMap(offer -> offer.subjects().stream()));
  }

  static Optional<Creature> spawn(MapInstance map, Monster kind, int level, Point at) {
    return map.creatureCount() < Spawn.MAX_CREATURES
        ? Optional.of(map.spawn(new Spawn(kind, level, at, 0, 0)))
        : Optional.empty();
  }

  void watch() {
    map.after(TICKS_BETWEEN_LOOKS, this::watch);
    Set<String> missed = new HashSet<>();
    Set<String> living = new HashSet<>();
    for (Player player : map.players()) {
      for (QuestLog.Entry entry : new QuestLog(player).running()) {
        for (Task task : entry.openTasks()) {
          List<Monster> kinds =
              isHere(entry.quest(), task) ? monstersOf(entry.progress(), task) : List.of();
          if (!kinds.isEmpty() && living.isEmpty()) {
            map.creatures()
                .filter(Creature::isAlive)
                .forEach(creature -> living.add(creature.template().id()));
          }
          if (!kinds.isEmpty()
              && kinds.stream().noneMatch(kind -> living.contains(kind.id()))
              && missed.add(kinds.get(0).id())) {
            supply(
                kinds.get(0), entry.quest(), task.target() - entry.progress().shown(task), player);
          }
        }
      }
    }
    missedSince.keySet().retainAll(missed);
  }

  /** What a quest's event brings, at its spawn point or else beside the player. */
  void summon(QuestEvent.Summons summons, Player player) {
    Point at =
        spawnPoint(point -> point.name().equalsIgnoreCase(summons.location()), player)
            .orElse(player.position());
    map.data()
        .monsters()
        .find(summons.creature())
        .ifPresent(
            kind ->
                spawn(map, kind, summons.level() > 0 ? summons.level() : map.levelOf(kind), at));
  }

  private void supply(Monster kind, Quest quest, int count, Player player) {
    Predicate<GameMap.SpawnPoint> isOwn = point -> point.monsterId().equalsIgnoreCase(kind.id());
    boolean scripted =
        map.scene().contents().spawnPoints().stream().map(Gated::object).anyMatch(isOwn)
            || quest
                .events()
                .flatMap(event -> event.spawns().stream())
                .anyMatch(spawn -> spawn.creature().equalsIgnoreCase(kind.id()));
    if (!scripted
        || map.tick() - missedSince.computeIfAbsent(kind.id(), unused -> map.tick()) >= PATIENCE) {
      missedSince.remove(kind.id());
      Point centre =
          spawnPoint(isOwn, player)
              .orElseGet(() -> places.computeIfAbsent(kind.id(), unused -> somewhere(player)));
      for (int i = 0; i < Math.max(1, Math.min(LARGEST_PACK, count)); i++) {
        spawn(
            map,
            kind,
            map.levelOf(kind),
            map.terrain().walk(centre, Ground.spread(centre, i, 0, GROUND_EACH)));
      }
    }
  }

  /** A task whose maps are all unknown is played wherever there is fighting. */
  private boolean isHere(Quest quest, Task task) {
    List<MapInfo> maps = quest.mapsOf(task, map.data().maps());
    return maps.isEmpty() ? !map.definition().info().hub() : maps.contains(map.definition().info());
  }

  private List<Monster> monstersOf(Progress progress, Task task) {
    return kindsOf(progress, task)
        .flatMap(id -> map.data().monsters().find(id).stream())
        .filter(kind -> !kind.isTrap())
        .toList();
  }

  private Optional<Point> spawnPoint(Predicate<GameMap.SpawnPoint> test, Player player) {
    return map.scene().contents().spawnPoints().stream()
        .map(Gated::object)
        .filter(test)
        .map(point -> map.terrain().nearest(point.position()))
        .filter(point -> map.terrain().connects(player.position(), point))
        .findFirst();
  }

  /** A straight walk from the player, so it can be reached. The longest of a few is taken. */
  private Point somewhere(Player player) {
    Point from = map.terrain().nearest(player.position());
    return Stream.generate(
            () ->
                map.terrain()
                    .walk(
                        from,
                        Ground.ahead(
                            from,
                            map.random().nextDouble(2 * Math.PI),
                            map.random().nextDouble(NEAREST, FARTHEST))))
        .limit(TRIES)
        .max(Comparator.comparingDouble(place -> Math.min(NEAREST, from.distanceTo(place))))
        .orElseThrow();
  }
}
