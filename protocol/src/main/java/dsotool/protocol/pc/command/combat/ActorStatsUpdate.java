package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** An actor's current health and resource. */
public record ActorStatsUpdate(long health, float resource, float resource3) implements Command {}
