package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/** The client's heartbeat; it needs no answer. */
public record StillAlive(int token) implements Command {}
