package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** Uses a mount, a pet or the like by its template. */
public record UseNamedItem(String template) implements Command {}
