package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** Names what was picked up. */
public record PickupInfo(String template) implements Command {}
