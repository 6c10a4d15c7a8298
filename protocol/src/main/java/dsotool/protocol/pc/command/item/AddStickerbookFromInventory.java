package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** Moves an item out of the bag and into the collection for good. */
public record AddStickerbookFromInventory(int item) implements Command {}
