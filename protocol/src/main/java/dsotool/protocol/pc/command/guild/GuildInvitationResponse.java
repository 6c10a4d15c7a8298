package dsotool.protocol.pc.command.guild;

import dsotool.protocol.pc.command.Command;

/**
 * The answer to an invitation, which travels as GroupInvitationResponse does. Here status 5 means
 * that only an officer may invite, and 6 that the inviter has no guild.
 */
public record GuildInvitationResponse(int status, int character, int guild, String name)
    implements Command {}
