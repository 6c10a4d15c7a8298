package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** Where an effect lies and how large it is: three sizes for kind 0, two for any other. */
public record EffectShape(Vec3 position, float yaw, List<Float> size) {}
