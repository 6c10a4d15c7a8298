package dsotool.emulator.pc.world;

import static java.util.Objects.requireNonNull;

import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a creature puts its feet: around walls, and clear of other creatures. */
final class Steering {
  static final double MIN_STEP = 0.02;

  /** In a crush, a few neighbours say well enough which way to give way. */
  private static final int MAX_NEIGHBOURS = 6;

  /** A route is kept until its goal has moved this far. */
  private static final double STALE = 3;

  private static final double AT_THE_TURN = 0.3;

  private final MapState state;

  Steering(MapState state) {
    this.state = state;
  }

  /** The point to walk straight at: the goal itself, or the next turn. Null if there is no way. */
  @Nullable Point next(Creature creature, Point goal) {
    Terrain terrain = state.terrain;
    Deque<Point> route = creature.route;
    if (terrain.isClear(creature.position, goal)) {
      route.clear();
      return goal;
    }
    while (!route.isEmpty() && route.element().distanceTo(creature.position) < AT_THE_TURN) {
      route.remove();
    }
    if (route.isEmpty()
        || requireNonNull(creature.routeGoal).distanceTo(goal) > STALE
        || !terrain.isClear(creature.position, route.element())) {
      route.clear();
      route.addAll(
          terrain.route(
              creature.position,
              goal,
              creature.returning ? Double.MAX_VALUE : Rules.LONGEST_CHASE));
      creature.routeGoal = goal;
    }
    return route.peek();
  }

  Point clearOfOthers(Creature creature, Point wish, boolean advancing) {
    // One that is held up also slides aside, or it would wait behind another for ever.
    int slide = !advancing ? 0 : creature.id % 2 == 0 ? 1 : -1;
    double room = 2 * creature.radius();
    List<Actor> neighbours = new ArrayList<>(MAX_NEIGHBOURS);
    state.fine.visit(
        wish,
        room,
        (id, other) -> {
          if (other != creature && other instanceof Creature && other.isAlive()) {
            neighbours.add(other);
          }
          return neighbours.size() < MAX_NEIGHBOURS;
        });
    double x = wish.x();
    double z = wish.z();
    for (Actor other : neighbours) {
      double distance = wish.distanceTo(other.position);
      // Two on one spot have no direction between them, so each takes one of its own.
      double dx =
          distance < MIN_STEP ? Math.sin(creature.id) : (wish.x() - other.position.x()) / distance;
      double dz =
          distance < MIN_STEP ? Math.cos(creature.id) : (wish.z() - other.position.z()) / distance;
      x += (dx + slide * dz) * (room - distance);
      z += (dz - slide * dx) * (room - distance);
    }
    return new Point((float) x, wish.y(), (float) z);
  }
}
