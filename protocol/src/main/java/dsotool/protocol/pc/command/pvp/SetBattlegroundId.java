package dsotool.protocol.pc.command.pvp;

import dsotool.protocol.pc.command.Command;

/** Names the settings that the match is played by. It comes before NewPlayer. */
public record SetBattlegroundId(String battleground) implements Command {

  /**
   * The rule set with which an arena of rounds is loaded. With any other, the client ignores PvP.
   */
  public static final int ROUNDS = 14;
}
