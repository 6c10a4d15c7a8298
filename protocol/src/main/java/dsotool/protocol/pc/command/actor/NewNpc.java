package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Bits;

/** Describes an NPC, which a vicinity command must have announced. */
public record NewNpc(
    String template, Bits guid, Faction faction, float heading, Vec3 position, boolean visible)
    implements Command {}
