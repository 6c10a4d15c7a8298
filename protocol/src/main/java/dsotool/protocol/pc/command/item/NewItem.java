package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** A drop on the ground. */
public record NewItem(ItemRecord item) implements Command {}
