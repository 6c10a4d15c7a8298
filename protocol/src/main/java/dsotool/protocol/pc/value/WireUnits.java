package dsotool.protocol.pc.value;

/** Converts between the world's units and those of a Move, which count from the map's origin. */
public final class WireUnits {
  public static final int PER_WORLD_UNIT = 128;

  private WireUnits() {}

  /** How the client rounds is unknown; to the nearest is a guess. */
  public static int coordinate(double world, double origin) {
    long wire = Math.round((world - origin) * PER_WORLD_UNIT);
    return (int) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, wire));
  }

  public static float world(int wire, double origin) {
    return (float) (wire / (double) PER_WORLD_UNIT + origin);
  }

  public static int angleByte(double radians) {
    return (int) Math.round((radians + Math.PI) / (2 * Math.PI) * 256) & 0xFF;
  }

  public static float radians(int angleByte) {
    return (float) (angleByte / 256.0 * 2 * Math.PI - Math.PI);
  }

  /** The heading, in radians, of something that faces along (dx, dz). */
  public static float heading(double dx, double dz) {
    return (float) Math.atan2(-dx, -dz);
  }
}
