package dsotool.protocol.pc.command.trap;

import dsotool.protocol.pc.command.Command;

/** A trap goes off. */
public record TrapTripped(int trap) implements Command {}
