package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/**
 * The leader's answer, which the server passes to the character who asked. The status is 0 for yes,
 * 1 for no, and from 2 to 11 a reason why it cannot be. The token is the request's timeStamp.
 */
public record GroupJoinRequestResponse(
    int status, int character, int group, String leaderName, String token) implements Command {}
