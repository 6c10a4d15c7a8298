package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;

/**
 * Looks for players: those on this map with kind 1, and otherwise those whose name holds the text.
 */
public record PlayerQuery(int kind, int context, String text) implements Command {

  public static final int ON_THIS_MAP = 1;
}
