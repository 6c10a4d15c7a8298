package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** How the player stands on one board. The best has rank 1, and -1 means no rank. */
public record BoardRank(
    int context,
    int rank,
    int honour,
    int kills,
    int deaths,
    int wins,
    int losses,
    int draws,
    int board,
    boolean ranked)
    implements Command {}
