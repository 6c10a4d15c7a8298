package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** The player leaves the arena for the town. */
public record LeavePvp(boolean leave) implements Command {}
