package dsotool.protocol.pc.command.effect;

import static dsotool.protocol.wire.Types.F32;

import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** Where an effect lies and how large it is: three sizes for kind 0, two for any other. */
public record EffectShape(Vec3 position, float yaw, List<Float> size) {
  static Layout<EffectShape> layout(int kind) {
    return f ->
        new EffectShape(
            f.field("position", Vec3.LAYOUT, EffectShape::position),
            f.field("yaw", F32, EffectShape::yaw),
            f.field("size", F32.times(kind == 0 ? 3 : 2), EffectShape::size));
  }
}
