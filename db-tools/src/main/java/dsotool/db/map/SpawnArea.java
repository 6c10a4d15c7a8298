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
    String spawnListId,
    double density,
    int priority,
    double respawnSeconds,
    int leastChampions,
    int mostChampions,
    Placement placement)
    implements Placed {

  /** Whether this keeps the other's creatures off a point. An empty list wins a tie. */
  public boolean keepsOut(SpawnArea other, Point point) {
    return (priority > other.priority || (priority == other.priority && spawnListId.isEmpty()))
        && covers(point);
  }

  public boolean covers(Point point) {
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
}
