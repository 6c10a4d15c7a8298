package dsotool.db.ground;

import dsotool.db.map.Point;
import java.util.List;
import java.util.Optional;

/** The ground of a map. It is immutable. Points keep the floor that their height is nearest to. */
public sealed interface Terrain permits MeshTerrain, Terrain.Open {
  /** Authored places are rough, and may lie this far beside the mesh. */
  double SNAP = 3;

  /** The ground of a map's mesh, or open ground if the mesh is another map's. */
  static Terrain of(Mesh mesh, List<Point> entries) {
    MeshTerrain terrain = new MeshTerrain(mesh, entries);
    return entries.isEmpty() || terrain.snap(entries.get(0), SNAP).isPresent()
        ? terrain
        : new Open("its mesh is not its own, since the entry lies off it");
  }

  Optional<Mesh> mesh();

  /** The place to stand on within a distance of this point, if there is one. */
  Optional<Point> snap(Point point, double reach);

  /** The same at any distance. */
  Point nearest(Point point);

  /** Where a straight walk ends: at the goal's place on the ground, or just before a wall. */
  Point walk(Point from, Point to);

  /** Whether a straight walk gets there, and onto that floor. */
  boolean isClear(Point from, Point to);

  /**
   * The same for a look or a shot. Nothing hides an island, or a boss on one could not be fought.
   */
  boolean isInSight(Point from, Point to);

  boolean connects(Point from, Point to);

  /** Whether a player can get there from an entry. */
  boolean isReachable(Point point);

  /** The points to walk to in turn; none if there is no way of at most about that length. */
  List<Point> route(Point from, Point to, double longest);

  /**
   * Ground with no walls, on which every height is right. {@code reason} says why it has no mesh.
   */
  record Open(String reason) implements Terrain {
    @Override
    public Optional<Mesh> mesh() {
      return Optional.empty();
    }

    @Override
    public Optional<Point> snap(Point point, double reach) {
      return Optional.of(point);
    }

    @Override
    public Point nearest(Point point) {
      return point;
    }

    @Override
    public Point walk(Point from, Point to) {
      return to;
    }

    @Override
    public boolean isClear(Point from, Point to) {
      return true;
    }

    @Override
    public boolean isInSight(Point from, Point to) {
      return true;
    }

    @Override
    public boolean connects(Point from, Point to) {
      return true;
    }

    @Override
    public boolean isReachable(Point point) {
      return true;
    }

    @Override
    public List<Point> route(Point from, Point to, double longest) {
      return List.of(to);
    }
  }
}
