package dsotool.protocol.pc.command.trap;

import dsotool.protocol.pc.command.Command;

/** Removes a trap, whether it has gone off or run out. */
public record DiscardTrap(int trap) implements Command {}
