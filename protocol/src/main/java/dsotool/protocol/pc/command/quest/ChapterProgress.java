package dsotool.protocol.pc.command.quest;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** The quests of each chapter that is begun, and the chapters of each act. */
public record ChapterProgress(List<Count> chapters, List<Count> acts) implements Command {

  public record Count(String id, int total, int done) {}
}
