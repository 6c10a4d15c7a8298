package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.Quest;
import dsotool.db.quest.Task;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The operator's way to look at a player's quests, and to move on one that is stuck. */
final class QuestConsole {
  static final String USAGE = "quest PLAYER [start|finish|reset QUEST]";

  private static final List<String> ACTIONS = List.of("start", "finish", "reset");

  private QuestConsole() {}

  static String run(Player player, ConsoleArguments words) {
    QuestLog log = new QuestLog(player);
    if (words.remaining() == 0) {
      return list(log);
    }
    String action =
        words.lookUp("action", word -> Optional.of(word).filter(ACTIONS::contains), () -> ACTIONS);
    Quest quest = words.lookUp("quest", log.book()::find, log.book()::ids);
    QuestService service = new QuestService(player);
    if (action.equals("reset")) {
      service.forget(quest);
      return player.name() + " can take " + quest.id() + " afresh.";
    }
    if (!log.isRunning(quest.key())) {
      if (log.isClosed(quest.key()) && !log.isAvailable(quest)) {
        throw new ConsoleArguments.Mistake(
            player.name() + " has closed " + quest.id() + ". Reset it first.");
      }
      service.start(quest);
    }
    return action.equals("start")
        ? player.name() + " has " + quest.id() + "."
        : finish(log, service, quest);
  }

  /** Task by task, so that each fires its signals. */
  private static String finish(QuestLog log, QuestService service, Quest quest) {
    for (Task task : quest.tasks()) {
      log.find(quest)
          .filter(entry -> !entry.progress().hasFinished(task))
          .ifPresent(entry -> service.advance(entry, entry.progress().finishing(task)));
    }
    boolean closed = log.find(quest).isEmpty() || service.close(quest);
    return log.player().name()
        + (closed
            ? " has closed " + quest.id() + ", and has its reward."
            : " has finished " + quest.id() + ", but needs room in the bag to hand it in.");
  }

  private static String list(QuestLog log) {
    List<String> lines = new ArrayList<>();
    for (QuestLog.Entry entry : log.running()) {
      String open =
          entry.openTasks().stream()
              .map(task -> task.title() + " " + entry.progress().shown(task) + "/" + task.target())
              .collect(Collectors.joining(", "));
      lines.add(
          entry.quest().id()
              + ": "
              + (entry.progress().failed()
                  ? "failed"
                  : entry.isComplete() ? "ready to hand in" : open));
    }
    lines.add(
        "%s has %d running and %d closed."
            .formatted(
                log.player().name(),
                lines.size(),
                log.player().get(ClosedQuests.KEY).byQuest().size()));
    return String.join("\n", lines);
  }
}
