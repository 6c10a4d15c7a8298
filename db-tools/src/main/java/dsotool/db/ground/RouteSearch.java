package dsotool.db.ground;

import dsotool.db.map.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A* over a mesh's triangles, and then a funnel through the edges that the way crosses. */
final class RouteSearch {
  /** How far a route keeps from the corner of a wall, where there is room. */
  private static final double CLEARANCE = 0.5;

  /** The way into a triangle: across the edge of a corner of the one before, at a point. */
  private record Step(
      int triangle, int corner, Point at, double cost, double estimate, @Nullable Step before) {}

  private record Gate(Point left, Point right) {}

  private RouteSearch() {}

  /** The points to walk to in turn; none if there is no way of at most that length. */
  static List<Point> find(
      Mesh mesh, TriangleGrid.Foothold from, TriangleGrid.Foothold to, double longest) {
    Set<Integer> reached = new HashSet<>();
    PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingDouble(Step::estimate));
    open.add(new Step(from.triangle(), -1, from.point(), 0, 0, null));
    for (Step step = open.poll(); step != null && step.estimate <= longest; step = open.poll()) {
      if (step.triangle == to.triangle()) {
        return funnel(from.point(), gatesOf(mesh, step, to.point()));
      }
      if (!reached.add(step.triangle)) {
        continue;
      }
      for (int corner = 3 * step.triangle; corner < 3 * step.triangle + 3; corner++) {
        if (!mesh.isWall(corner) && !reached.contains(mesh.across[corner])) {
          // Unlike the edge's middle, this point makes no detour along a long edge.
          Point at = step.at.nearestOnPath(mesh.corner(corner), mesh.corner(Mesh.next(corner)));
          double cost = step.cost + step.at.distanceTo(at);
          open.add(
              new Step(
                  mesh.across[corner], corner, at, cost, cost + at.distanceTo(to.point()), step));
        }
      }
    }
    return List.of();
  }

  /** However short an edge is, it is crossed: its length says nothing of a corridor's width. */
  private static List<Gate> gatesOf(Mesh mesh, Step last, Point goal) {
    List<Gate> gates = new ArrayList<>(List.of(new Gate(goal, goal)));
    for (Step step = last; step.before != null; step = step.before) {
      int start = step.corner;
      int end = Mesh.next(start);
      Point right = mesh.corner(start);
      Point left = mesh.corner(end);
      double pull = Math.min(CLEARANCE, left.distanceTo(right) / 3);
      gates.add(
          new Gate(
              mesh.touchesWall(end) ? left.toward(right, pull) : left,
              mesh.touchesWall(start) ? right.toward(left, pull) : right));
    }
    Collections.reverse(gates);
    return gates;
  }

  private static List<Point> funnel(Point start, List<Gate> gates) {
    List<Point> route = new ArrayList<>();
    Point apex = start;
    int first = 0;
    while (first < gates.size()) {
      Point left = apex;
      Point right = apex;
      int leftAt = first;
      int rightAt = first;
      int turnAt = gates.size() - 1;
      Point turn = gates.get(turnAt).left;
      for (int i = first; i < gates.size(); i++) {
        Gate gate = gates.get(i);
        if (left.equals(apex) && right.equals(apex) && i < turnAt && isOn(gate, apex)) {
          continue;
        }
        if (Mesh.side(apex, left, gate.right) > 0) {
          turn = left;
          turnAt = leftAt;
          break;
        }
        if (Mesh.side(apex, right, gate.left) < 0) {
          turn = right;
          turnAt = rightAt;
          break;
        }
        if (Mesh.side(apex, right, gate.right) >= 0) {
          right = gate.right;
          rightAt = i;
        }
        if (Mesh.side(apex, left, gate.left) <= 0) {
          left = gate.left;
          leftAt = i;
        }
      }
      route.add(turn);
      apex = turn;
      first = turnAt + 1;
    }
    return route;
  }

  /** A gate that one stands in has no sides. */
  private static boolean isOn(Gate gate, Point point) {
    return point.nearestOnPath(gate.left, gate.right).distanceTo(point) < 1e-3;
  }
}
