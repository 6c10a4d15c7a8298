package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Founds a group. That the flag hides it is a guess. */
public record GroupFoundation(int context, String sender, String name, boolean flag)
    implements Command {}
