package dsotool.db.map;

/** A position; {@code y} is up. */
public record Point(float x, float y, float z) {
  /** The distance along the ground. */
  public double distanceTo(Point other) {
    double dx = x - other.x;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dz * dz);
  }

  /** Where a walk toward {@code goal} has got to after at most {@code distance}. */
  public Point toward(Point goal, double distance) {
    double whole = distanceTo(goal);
    return whole <= distance ? goal : partWay(goal, distance / whole);
  }

  /** The point of a straight path that is nearest to this one along the ground. */
  public Point nearestOnPath(Point start, Point end) {
    double dx = end.x - start.x;
    double dz = end.z - start.z;
    double along = ((x - start.x) * dx + (z - start.z) * dz) / (dx * dx + dz * dz);
    return along > 0 ? start.partWay(end, Math.min(1, along)) : start;
  }

  private Point partWay(Point goal, double share) {
    return new Point(
        (float) (x + (goal.x - x) * share),
        (float) (y + (goal.y - y) * share),
        (float) (z + (goal.z - z) * share));
  }
}
