package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;

/** Confirms a deletion. */
public record PlayerDeleted(int characterId) implements Command {}
