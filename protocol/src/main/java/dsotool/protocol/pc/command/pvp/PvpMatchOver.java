package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** The match has ended. The winner is a team, or -1 if there is none. */
public record PvpMatchOver(int context, int winner, boolean flag) implements Command {}
