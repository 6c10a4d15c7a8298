package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/** Closes an arrival. Without it no character appears. */
public record PlayerReady() implements Command {}
