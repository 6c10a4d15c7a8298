package dsotool.db.map;

/** A position; {@code y} is up. */
public record Point(float x, float y, float z) {
  /** The distance along the ground. */
  public double distanceTo(Point other) {
    double dx = x - other.x;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dz * dz);
  }
}
