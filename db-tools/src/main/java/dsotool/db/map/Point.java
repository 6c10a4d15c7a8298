package dsotool.db.map;

/** A position; {@code y} is up. */
public record Point(float x, float y, float z) {
  /** The distance along the ground. */
  public double distanceTo(Point other) {
    return Math.hypot(x - other.x, z - other.z);
  }
}
