package dsotool.protocol.pc.command.social;

import dsotool.protocol.pc.command.Command;

/** Asks for the list of friends (operation 0), adds one (1) or removes one (2). */
public record BuddyList(int operation, int context, String name, boolean flag) implements Command {

  public static final int ADD = 1;
  public static final int REMOVE = 2;
}
