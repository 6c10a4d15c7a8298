package dsotool.protocol.pc.value;

/** A point or direction with its homogeneous w, or a colour. */
public record Vec4(float x, float y, float z, float w) {
  public static final Vec4 ZERO = new Vec4(0, 0, 0, 0);

  public static Vec4 at(Vec3 point) {
    return new Vec4(point.x(), point.y(), point.z(), 1);
  }
}
