package dsotool.protocol.pc.command.combat;

import dsotool.protocol.pc.command.Command;

/** Revives a group member. The layout is a guess, taken from the 2018 build. */
public record Resurrect(int target, int originator, int state) implements Command {
  public static final int CANCEL = 0;
  public static final int REQUEST = 1;
  public static final int ACCEPT = 2;
  public static final int DECLINE = 3;
}
