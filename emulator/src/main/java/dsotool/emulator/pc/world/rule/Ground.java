package dsotool.emulator.pc.world.rule;

import dsotool.db.map.Point;
import dsotool.protocol.pc.value.WireUnits;

/** Geometry along the ground. A heading of 0 faces -z, as on the wire. */
public final class Ground {
  /** Turning by this spreads points evenly, however many there are. */
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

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

  /** The angle between two headings, from 0 to pi. */
  public static double angleBetween(double a, double b) {
    return Math.abs(Math.IEEEremainder(a - b, 2 * Math.PI));
  }

  public static double distanceToPath(Point point, Point start, Point end) {
    return point.distanceTo(point.nearestOnPath(start, end));
  }

  /** The {@code index}th point of an even spread around a centre, outside a clearing. */
  public static Point spread(Point centre, int index, double clearing, double groundEach) {
    return ahead(
        centre,
        index * GOLDEN_ANGLE,
        Math.sqrt(clearing * clearing + index * groundEach / Math.PI));
  }
}
