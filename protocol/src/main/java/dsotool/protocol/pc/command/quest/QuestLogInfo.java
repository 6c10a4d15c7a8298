package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The whole quest log, with the quests that are closed. */
public record QuestLogInfo(List<LogEntry> quests) implements Command {

  /**
   * One quest.
   *
   * @param finished a bit for each task
   */
  public record LogEntry(
      String quest,
      int unkA,
      int state,
      int finished,
      List<Integer> progress,
      int unkB,
      String closed) {}
}
