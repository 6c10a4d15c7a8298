package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/**
 * Asks for a page of a PvP board: 0 solo, 1 team, 2 the day's, 3 the week's or 4 that of all time.
 * The filter and the class are those of {@link OverallRequest}.
 */
public record BoardRequest(
    int board, int start, int count, int context, int filter, int characterClass, int sort)
    implements Command {}
