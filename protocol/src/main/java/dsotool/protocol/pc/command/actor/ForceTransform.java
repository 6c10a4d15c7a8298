package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Vec3;

/** Teleports an actor within its map. */
public record ForceTransform(Vec3 position, float heading) implements Command {}
