package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Whether the player may queue. No recording has one, and the name mode is a guess. */
public record JoinMatchQueueResponse(int mode, boolean accepted) implements Command {}
