package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Asks who is in a group that the finder shows. */
public record GroupMemberQuery(int context, int group) implements Command {}
