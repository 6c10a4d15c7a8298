package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Asks a group's leader to be let in. */
public record GroupJoinRequest(
    String sender, String groupName, int context, int unk, boolean leaveOwn) implements Command {}
