package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;

/**
 * The player picks a title. The type is 0 for none, 1 for an achievement's and 2 for the PvP rank.
 */
public record SetTitle(int titleType, String title) implements Command {}
