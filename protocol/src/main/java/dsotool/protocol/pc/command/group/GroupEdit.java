package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Renames the group, and hides it from the finder or shows it there. */
public record GroupEdit(int context, String sender, String name, boolean hidden)
    implements Command {}
