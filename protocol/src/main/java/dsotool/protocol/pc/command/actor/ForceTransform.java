package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.F32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;

/** Teleports an actor within its map. */
public record ForceTransform(Vec3 position, float heading) implements Command {

  public static final Layout<ForceTransform> LAYOUT =
      f ->
          new ForceTransform(
              f.field("position", Vec3.LAYOUT, ForceTransform::position),
              f.field("heading", F32, ForceTransform::heading));
}
