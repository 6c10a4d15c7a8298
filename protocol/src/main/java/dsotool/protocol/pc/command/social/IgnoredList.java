package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;

/** Asks for the list of ignored players (operation 0), adds one (1) or removes one (2). */
public record IgnoredList(int operation, int context, String name) implements Command {}
