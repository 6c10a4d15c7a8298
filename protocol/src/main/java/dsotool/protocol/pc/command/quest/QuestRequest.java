package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;

/** The player accepts, hands in or cancels a quest. That choice picks a reward is a guess. */
public record QuestRequest(String quest, int operation, int choice) implements Command {
  public static final int ACCEPT = 0;
  public static final int HAND_IN = 1;
  public static final int CANCEL = 2;
}
