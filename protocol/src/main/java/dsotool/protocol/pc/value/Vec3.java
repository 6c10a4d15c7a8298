package dsotool.protocol.pc.value;

/** A point in world units; y is up. */
public record Vec3(float x, float y, float z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
}
