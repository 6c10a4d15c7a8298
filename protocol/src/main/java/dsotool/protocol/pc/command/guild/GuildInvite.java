package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/** Invites a player by name, with a few words. */
public record GuildInvite(String sender, String target, int unkA, int unkB, String text)
    implements Command {}
