package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.F32;

import dsotool.protocol.wire.Layout;

/** A point or direction with its homogeneous w, or a colour. */
public record Vec4(float x, float y, float z, float w) {
  public static final Vec4 ZERO = new Vec4(0, 0, 0, 0);

  public static final Layout<Vec4> LAYOUT =
      f ->
          new Vec4(
              f.field("x", F32, Vec4::x),
              f.field("y", F32, Vec4::y),
              f.field("z", F32, Vec4::z),
              f.field("w", F32, Vec4::w));

  public static Vec4 at(Vec3 point) {
    return new Vec4(point.x(), point.y(), point.z(), 1);
  }
}
