package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** The player reaches for a drop. */
public record PickupItem(int item) implements Command {}
