package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/**
 * The invited player's answer, which names the inviter; the server's copy tells the inviter and
 * names the one invited. The status is 0 joined, 1 declined, 2 in a group already, 3 offline, 4 no
 * such player, 5 not the leader, or 8 asked before.
 */
public record GroupInvitationResponse(int status, int character, int group, String name)
    implements Command {}
