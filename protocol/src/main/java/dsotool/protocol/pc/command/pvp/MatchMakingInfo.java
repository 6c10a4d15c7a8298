package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/**
 * News of the queue. The event is 0 entered, 1 entered by the leader, 2 left, 3 left by the leader,
 * 4 closed by the server, 5 too large a group, or 6 too wide a range of levels.
 */
public record MatchMakingInfo(int event, int context, int mode, String text) implements Command {}
