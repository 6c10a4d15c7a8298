package dsotool.emulator.pc.world.rule;

import dsotool.db.map.Point;
import dsotool.protocol.pc.value.WireUnits;

/** Geometry along the ground. A heading of 0 faces -z, as on the wire. */
public final class Ground {
  private Ground() {}

  public static float heading(Point from, Point to) {
    return WireUnits.heading(to.x() - from.x(), to.z() - from.z());
  }

  public static Point ahead(Point from, double heading, double distance) {
    return new Point(
        (float) (from.x() - Math.sin(heading) * distance),
        from.y(),
        (float) (from.z() - Math.cos(heading) * distance));
  }

  /** Where a walk toward {@code goal} has got to after at most {@code distance}. */
  public static Point toward(Point from, Point goal, double distance) {
    double whole = from.distanceTo(goal);
    if (whole <= distance) {
      return goal;
    }
    float share = (float) (distance / whole);
    return new Point(
        from.x() + (goal.x() - from.x()) * share,
        from.y() + (goal.y() - from.y()) * share,
        from.z() + (goal.z() - from.z()) * share);
  }

  /** The angle between two headings, from 0 to pi. */
  public static double angleBetween(double a, double b) {
    return Math.abs(Math.IEEEremainder(a - b, 2 * Math.PI));
  }

  public static double distanceToPath(Point point, Point start, Point end) {
    double length = start.distanceTo(end);
    if (length == 0) {
      return point.distanceTo(start);
    }
    double along =
        ((point.x() - start.x()) * (end.x() - start.x())
                + (point.z() - start.z()) * (end.z() - start.z()))
            / length;
    return point.distanceTo(toward(start, end, Math.max(0, along)));
  }
}
