package dsotool.protocol.pc.command.quest;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The quests of each chapter that is begun, and the chapters of each act. */
public record ChapterProgress(List<Count> chapters, List<Count> acts) implements Command {
  public static final Layout<ChapterProgress> LAYOUT =
      f ->
          new ChapterProgress(
              f.field("chapters", Count.LAYOUT.list(), ChapterProgress::chapters),
              f.field("acts", Count.LAYOUT.list(), ChapterProgress::acts));

  public record Count(String id, int total, int done) {
    static final Layout<Count> LAYOUT =
        f ->
            new Count(
                f.field("id", STR, Count::id),
                f.field("total", U16, Count::total),
                f.field("done", U16, Count::done));
  }
}
