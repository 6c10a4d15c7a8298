package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** The player's overall rank. The best has rank 1, and -1 means no rank. */
public record OverallRank(int context, int rank, int status) implements Command {}
