package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/** Deletes a creature at once, with no animation. */
public record DiscardMonster() implements Command {}
