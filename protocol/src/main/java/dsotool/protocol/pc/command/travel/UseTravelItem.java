package dsotool.protocol.pc.command.travel;

import dsotool.protocol.pc.command.Command;

/** The player used an item that travels. */
public record UseTravelItem(int item, String map) implements Command {}
