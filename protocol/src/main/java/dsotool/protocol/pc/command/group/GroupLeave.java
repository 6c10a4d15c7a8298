package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** The player leaves the group. */
public record GroupLeave(int context) implements Command {}
