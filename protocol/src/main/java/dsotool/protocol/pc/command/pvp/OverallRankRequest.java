package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Asks how the player stands in the overall ranking. */
public record OverallRankRequest(int context) implements Command {}
