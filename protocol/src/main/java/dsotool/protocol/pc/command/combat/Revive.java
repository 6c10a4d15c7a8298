package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** Stands a dead actor up. */
public record Revive(int duration) implements Command {}
