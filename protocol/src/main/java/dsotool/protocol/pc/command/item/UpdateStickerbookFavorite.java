package dsotool.protocol.pc.command.item;

import dsotool.protocol.pc.command.Command;

/** Makes an entry of the collection a favourite, or an ordinary one again. */
public record UpdateStickerbookFavorite(String template, boolean favourite) implements Command {}
