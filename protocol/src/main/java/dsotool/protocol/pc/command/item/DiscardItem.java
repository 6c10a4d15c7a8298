package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/**
 * Takes an item off the ground.
 *
 * @param announce set when it was picked up
 */
public record DiscardItem(int item, boolean announce) implements Command {}
