package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/**
 * Asks for a page of the overall ranking. The filter's bits are 1 everybody, 2 friends, 4 the guild
 * and 16 the player's own page, for which start is -1. Class 4 stands for every class.
 */
public record OverallRequest(int start, int count, int context, int filter, int characterClass)
    implements Command {

  public static final int EVERYBODY = 1;
  public static final int FRIENDS = 2;
  public static final int GUILD = 4;
  public static final int OWN_PAGE = 0x10;
  public static final int EVERY_CLASS = 4;
}
