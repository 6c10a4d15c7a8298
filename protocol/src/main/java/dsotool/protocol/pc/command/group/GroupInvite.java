package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/** Invites a player by name. */
public record GroupInvite(String sender, String target, int context) implements Command {}
