package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;

/** An effect on the ground ends. */
public record DiscardLocationEffect(int instance) implements Command {}
