package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/** The player addresses an NPC. */
public record Encounter(int target) implements Command {}
