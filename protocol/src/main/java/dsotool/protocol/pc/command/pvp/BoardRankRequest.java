package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Asks how the player stands on one PvP board. */
public record BoardRankRequest(int context, int board) implements Command {}
