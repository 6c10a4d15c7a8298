package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.F32;

import dsotool.protocol.wire.Layout;

/** A point in world units; y is up. */
public record Vec3(float x, float y, float z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  public static final Layout<Vec3> LAYOUT =
      f ->
          new Vec3(
              f.field("x", F32, Vec3::x), f.field("y", F32, Vec3::y), f.field("z", F32, Vec3::z));
}
