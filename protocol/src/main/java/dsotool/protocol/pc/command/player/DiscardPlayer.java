package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/** Another player has left for good. */
public record DiscardPlayer() implements Command {}
