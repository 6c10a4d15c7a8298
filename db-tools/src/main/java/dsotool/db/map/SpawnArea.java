package dsotool.db.map;

/**
 * A box in which creatures appear: a unit cube around the origin, moved and scaled by its
 * placement. The client does not ship what its spawn list contains.
 *
 * @param spawnListId empty for an area that is kept clear
 * @param density the column {@code SpawnPerMeter}
 * @param priority where boxes overlap, the highest owns the ground
 */
public record SpawnArea(
    String spawnListId, double density, int priority, double respawnSeconds, Placement placement)
    implements Placed {

  /** Whether this keeps the other's creatures off a point. An empty list wins a tie. */
  public boolean keepsOut(SpawnArea other, Point point) {
    return (priority > other.priority || (priority == other.priority && spawnListId.isEmpty()))
        && covers(point);
  }

  private boolean covers(Point point) {
    Point x = placement.xAxis();
    Point z = placement.zAxis();
    double dx = point.x() - position().x();
    double dz = point.z() - position().z();
    double half = groundArea() / 2;
    return half > 0
        && Math.abs(dx * z.z() - dz * z.x()) <= half
        && Math.abs(x.x() * dz - x.z() * dx) <= half;
  }

  /** The ground that it covers, in square units. */
  public double groundArea() {
    Point x = placement.xAxis();
    Point z = placement.zAxis();
    return Math.abs(x.x() * z.z() - x.z() * z.x());
  }

  /** A point at the height of its middle; both arguments run from 0 to 1, edge to edge. */
  public Point pointAt(double alongX, double alongZ) {
    Point middle = placement.position();
    double u = alongX - 0.5;
    double v = alongZ - 0.5;
    return new Point(
        (float) (middle.x() + u * placement.xAxis().x() + v * placement.zAxis().x()),
        middle.y(),
        (float) (middle.z() + u * placement.xAxis().z() + v * placement.zAxis().z()));
  }
}
