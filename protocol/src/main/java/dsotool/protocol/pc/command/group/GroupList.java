package dsotool.protocol.pc.command.group;

import dsotool.protocol.pc.command.Command;

/**
 * Asks for GroupStatus (kind 0) or makes a character the leader (2). The layout is a guess, taken
 * from the 2018 build.
 */
public record GroupList(int kind, int unkA, int unkB, int character) implements Command {

  public static final GroupList STATUS = new GroupList(0, 0, 0, 0);
  public static final int MAKE_LEADER = 2;
}
