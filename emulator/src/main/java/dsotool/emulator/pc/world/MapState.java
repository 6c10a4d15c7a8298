package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.db.ground.Terrain;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Who is on a map and where, what time it is there, and what is still to happen. */
final class MapState {
  /** A search wider than this uses the coarse grid. */
  private static final double FINE_SEARCH = 3;

  final MapInstance map;
  final WorldContext context;
  final int difficulty;
  final Terrain terrain;
  final RandomGenerator random;
  final ActorIds ids = new ActorIds();
  final List<Player> players = new ArrayList<>();

  final PositionTable positions = new PositionTable();

  /** For sight and for wide blows. */
  final Grid creatureGrid = new Grid(positions, 12);

  /** For blows and neighbours. */
  final Grid fine = new Grid(positions, 2);

  final Grid playerGrid = new Grid(positions, 16);

  private final Map<Integer, Actor> byId = new HashMap<>();
  private final NavigableMap<Integer, List<Runnable>> future = new TreeMap<>();
  private int tick;

  /** The radius of the widest body that has been here, so that a search need not look further. */
  private double widest;

  private int lastInstance = 0x10000;

  MapState(
      MapInstance map, WorldContext context, MapAccess access, RandomGenerator random, int tick) {
    this.map = map;
    difficulty = access.difficulty();
    terrain = context.data().terrains().of(access.map());
    this.context = context;
    this.random = random;
    this.tick = tick;
  }

  GameData data() {
    return context.data();
  }

  int tick() {
    return tick;
  }

  /** A number for one application of an effect. */
  int newInstance() {
    return ++lastInstance;
  }

  boolean chance(double probability) {
    return probability >= 1 || (probability > 0 && random.nextDouble() < probability);
  }

  /** Runs at the start of that tick, or of the next one if it has begun. */
  void at(int when, Runnable event) {
    future.computeIfAbsent(Math.max(when, tick + 1), unused -> new ArrayList<>()).add(event);
  }

  void advanceTo(int now) {
    tick = now;
    while (!future.isEmpty() && future.firstKey() <= now) {
      future.pollFirstEntry().getValue().forEach(Runnable::run);
    }
  }

  @Nullable Actor find(int id) {
    return byId.get(id);
  }

  void add(Actor actor) {
    byId.put(actor.id, actor);
    widest = Math.max(widest, actor.radius());
    positions.place(actor.id, actor.position);
    gridOf(actor).add(actor);
    fine.add(actor);
  }

  /** Every listener loses it before its slot can be given again. */
  void remove(Actor actor) {
    actor.present = false;
    while (actor.subscribers.size() > 0) {
      actor.subscribers.get(0).lose();
    }
    byId.remove(actor.id);
    gridOf(actor).remove(actor);
    fine.remove(actor);
    ids.release(actor.id);
  }

  void place(Actor actor, Point to) {
    gridOf(actor).move(actor, to);
    fine.move(actor, to);
    positions.place(actor.id, to);
    actor.position = to;
  }

  void teleport(Actor actor, Spot to) {
    place(actor, to.position());
    actor.facing = to.heading();
    actor.pace = 0;
    positions.countMove(actor.id);
    actor.tellListeners(ActorListener::teleported);
  }

  /**
   * The living whose bodies reach into a circle, who can be harmed at all, and who pass the test.
   */
  List<Actor> within(Point centre, double radius, Predicate<Actor> test) {
    List<Actor> found = new ArrayList<>();
    Grid.Visitor collector =
        (id, actor) -> {
          if (actor.isAlive()
              && actor.protectedUntil != Integer.MAX_VALUE
              && actor.position.distanceTo(centre) <= radius + actor.radius()
              && test.test(actor)) {
            found.add(actor);
          }
          return true;
        };
    for (Grid grid : radius > FINE_SEARCH ? List.of(creatureGrid, playerGrid) : List.of(fine)) {
      grid.visit(centre, radius + widest, collector);
    }
    return found;
  }

  private Grid gridOf(Actor actor) {
    return actor instanceof Player ? playerGrid : creatureGrid;
  }
}
