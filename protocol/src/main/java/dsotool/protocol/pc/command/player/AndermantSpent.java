package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/** Counts andermant just spent toward the spender challenges. */
public record AndermantSpent(int amount) implements Command {}
