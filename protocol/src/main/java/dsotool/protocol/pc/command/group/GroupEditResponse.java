package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Repeats an edit with its result: 0 done, or 1 for a name that is not allowed. */
public record GroupEditResponse(
    int status, int unk, int context, String sender, String name, boolean hidden)
    implements Command {}
