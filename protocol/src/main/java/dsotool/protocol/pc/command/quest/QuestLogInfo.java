package dsotool.protocol.pc.command.quest;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The whole quest log, with the quests that are closed. */
public record QuestLogInfo(List<LogEntry> quests) implements Command {
  public static final Layout<QuestLogInfo> LAYOUT =
      f -> new QuestLogInfo(f.field("quests", LogEntry.LAYOUT.list(), QuestLogInfo::quests));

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
      String closed) {
    static final Layout<LogEntry> LAYOUT =
        f ->
            new LogEntry(
                f.field("quest", STR, LogEntry::quest),
                f.field("unkA", U32, LogEntry::unkA),
                f.field("state", U8, LogEntry::state),
                f.field("finished", U16, LogEntry::finished),
                f.field("progress", U32.list(), LogEntry::progress),
                f.field("unkB", U32, LogEntry::unkB),
                f.field("closed", STR, LogEntry::closed));
  }
}
