package dsotool.db.ground;

import dsotool.db.ground.TriangleGrid.Foothold;
import dsotool.db.map.Point;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ground of a map that has a mesh. */
final class MeshTerrain implements Terrain {
  /** A walk stops this far before a wall. */
  private static final double GAP = 0.05;

  /** Of a triangle's doubled area: a goal this little beyond an edge is still inside. */
  private static final double ROUNDING = 1e-4;

  /** Two heights at one place that are closer than this are one floor. */
  private static final double SAME_FLOOR = 1;

  /** Where a straight walk ends. */
  private record Stop(Point point, boolean arrived) {}

  private final Mesh mesh;
  private final TriangleGrid grid;
  private final Set<Integer> piecesWithEntries;

  MeshTerrain(Mesh mesh, List<Point> entries) {
    this.mesh = mesh;
    grid = new TriangleGrid(mesh);
    piecesWithEntries =
        entries.stream()
            .flatMap(entry -> Stream.ofNullable(grid.near(entry, SNAP)))
            .map(this::pieceOf)
            .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public Optional<Mesh> mesh() {
    return Optional.of(mesh);
  }

  @Override
  public Optional<Point> snap(Point point, double reach) {
    return Optional.ofNullable(grid.near(point, reach)).map(Foothold::point);
  }

  @Override
  public Point nearest(Point point) {
    for (double reach = SNAP; reach < 2 * grid.farthestFrom(point) + 2 * SNAP; reach *= 2) {
      Foothold found = grid.near(point, reach);
      if (found != null) {
        return found.point();
      }
    }
    return point;
  }

  @Override
  public Point walk(Point from, Point to) {
    Foothold start = grid.near(from, SNAP);
    return start == null ? from : trace(start, to).point;
  }

  @Override
  public boolean isClear(Point from, Point to) {
    Foothold start = grid.near(from, SNAP);
    Foothold end = grid.near(to, SNAP);
    return start != null && end != null && isClear(start, end);
  }

  @Override
  public boolean isInSight(Point from, Point to) {
    Foothold start = grid.near(from, SNAP);
    Foothold end = grid.near(to, SNAP);
    return start == null || end == null || isIsland(start) != isIsland(end) || isClear(start, end);
  }

  @Override
  public boolean connects(Point from, Point to) {
    Foothold start = grid.near(from, SNAP);
    Foothold end = grid.near(to, SNAP);
    return start != null && end != null && pieceOf(start) == pieceOf(end);
  }

  @Override
  public boolean isReachable(Point point) {
    Foothold found = grid.at(point);
    return found != null && !isIsland(found);
  }

  @Override
  public List<Point> route(Point from, Point to, double longest) {
    Foothold start = grid.near(from, SNAP);
    Foothold end = grid.near(to, SNAP);
    if (start == null || end == null || pieceOf(start) != pieceOf(end)) {
      return List.of();
    }
    return isClear(start, end) ? List.of(end.point()) : RouteSearch.find(mesh, start, end, longest);
  }

  private boolean isIsland(Foothold place) {
    return !piecesWithEntries.isEmpty() && !piecesWithEntries.contains(pieceOf(place));
  }

  private int pieceOf(Foothold place) {
    return mesh.pieceOf(place.triangle());
  }

  private boolean isClear(Foothold start, Foothold end) {
    Stop stop = trace(start, end.point());
    return stop.arrived && Math.abs(stop.point.y() - end.point().y()) < SAME_FLOOR;
  }

  /** Follows a line from triangle to triangle, leaving each by the edge that it meets first. */
  private Stop trace(Foothold start, Point to) {
    Point from = start.point();
    int triangle = start.triangle();
    double share = 0;
    for (int steps = 0; steps <= mesh.triangles(); steps++) {
      int exit = -1;
      double exitShare = Double.MAX_VALUE;
      double slack = -ROUNDING * mesh.doubleArea(triangle);
      for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        double after = mesh.side(corner, to.x(), to.z());
        double before = mesh.side(corner, from.x(), from.z());
        if (after < slack && after < before) {
          // Through a vertex, the open edge wins.
          double crossing = before / (before - after) + (mesh.isWall(corner) ? 1e-6 : 0);
          if (crossing < exitShare) {
            exit = corner;
            exitShare = crossing;
          }
        }
      }
      if (exit < 0) {
        return new Stop(mesh.on(triangle, to.x(), to.z()), true);
      }
      share = Math.max(0, exitShare);
      if (mesh.isWall(exit)) {
        break;
      }
      triangle = mesh.across[exit];
    }
    double walked = share * from.distanceTo(to) - GAP;
    Point last = from.toward(to, Math.max(0, walked));
    Foothold stop = walked <= 0 ? null : grid.at(mesh.on(triangle, last.x(), last.z()));
    return new Stop(stop == null ? from : stop.point(), false);
  }
}
