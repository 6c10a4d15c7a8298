package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Task;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.quest.ChapterProgress;
import dsotool.protocol.pc.command.quest.ChapterUnlocked;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.value.Blanks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Tells a client of its player's quests and chapters. */
final class QuestPresenter {
  /** The first number of the message that names a reward. Its meaning is unknown. */
  private static final int REWARD = 7;

  private static final String PROLOGUE = "act_00";

  private QuestPresenter() {}

  /** A quest that is being repeated is listed once, as running. */
  static void sendLog(PlayerClient client) {
    QuestLog log = new QuestLog(client.player());
    Map<String, QuestLogInfo.LogEntry> entries = new TreeMap<>();
    for (String key : client.player().get(ClosedQuests.KEY).byQuest().keySet()) {
      log.book()
          .find(key)
          .ifPresent(
              quest ->
                  entries.put(
                      key,
                      entry(
                          quest,
                          QuestUpdate.CLOSED,
                          task -> true,
                          Task::target,
                          log.closedAt(quest))));
    }
    for (QuestLog.Entry running : log.running()) {
      Progress progress = running.progress();
      int state =
          progress.failed()
              ? QuestUpdate.FAILED
              : running.isComplete() ? QuestUpdate.FINISHED : QuestUpdate.ACCEPTED;
      entries.put(
          running.quest().key(),
          entry(running.quest(), state, progress::hasFinished, progress::shown, Optional.empty()));
    }
    client.send(new QuestLogInfo(List.copyOf(entries.values())));
  }

  static void sendChapters(PlayerClient client) {
    QuestLog log = new QuestLog(client.player());
    Set<String> begun = client.player().get(ClosedQuests.KEY).chapters();
    List<ChapterProgress.Count> chapters = new ArrayList<>();
    Map<String, Integer> doneByAct = new LinkedHashMap<>();
    List<QuestBook.Chapter> all = log.book().chapters().all();
    for (QuestBook.Chapter chapter : all) {
      if (begun.contains(chapter.id().toLowerCase(Locale.ROOT))) {
        List<Quest> own =
            log.book().inChapter(chapter).stream()
                .filter(
                    quest ->
                        quest.terms().classes().contains(client.player().playerClass().charClass()))
                .toList();
        int done = (int) own.stream().filter(quest -> log.isClosed(quest.key())).count();
        chapters.add(new ChapterProgress.Count(chapter.id(), own.size(), done));
        doneByAct.merge(chapter.act(), done == own.size() ? 1 : 0, Integer::sum);
      }
    }
    List<ChapterProgress.Count> acts = new ArrayList<>();
    doneByAct.forEach(
        (act, done) ->
            acts.add(
                new ChapterProgress.Count(
                    act,
                    (int) all.stream().filter(chapter -> chapter.act().equals(act)).count(),
                    done)));
    client.send(new ChapterProgress(chapters, acts));
  }

  static void sendChapter(PlayerClient client, QuestNews.ChapterBegun event) {
    if (!event.chapter().id().toLowerCase(Locale.ROOT).startsWith(PROLOGUE)) {
      client.send(new ChapterUnlocked(event.chapter().id()));
    }
  }

  static void sendState(PlayerClient client, QuestNews.StateChanged event) {
    int state =
        switch (event.state()) {
          case ACCEPTED -> QuestUpdate.ACCEPTED;
          case FINISHED -> QuestUpdate.FINISHED;
          case CLOSED -> QuestUpdate.CLOSED;
          case CANCELLED -> QuestUpdate.CANCELLED;
          case FAILED -> QuestUpdate.FAILED;
        };
    Optional<Instant> closed =
        new QuestLog(event.player())
            .closedAt(event.quest())
            .filter(unused -> state == QuestUpdate.CLOSED);
    client.send(QuestUpdate.ofState(event.quest().id(), state, Blanks.stamp(closed)));
  }

  static void sendTask(PlayerClient client, QuestNews.TaskMoved event) {
    Task task = event.task();
    client.send(
        QuestUpdate.ofTask(
            event.quest().id(),
            task.number(),
            event.progress().shown(task),
            task.target(),
            event.progress().hasFinished(task)));
  }

  static void sendItem(PlayerClient client, QuestNews.ItemReceived event) {
    client.send(
        new Notice(
            Notice.ITEM_RECEIVED,
            List.of(
                new Notice.Param(Notice.Param.NUMBER, REWARD, ""),
                new Notice.Param(Notice.Param.NUMBER, event.item().amount(), ""),
                new Notice.Param(Notice.Param.ITEM, event.item().id(), ""))));
  }

  private static QuestLogInfo.LogEntry entry(
      Quest quest,
      int state,
      Predicate<Task> isFinished,
      ToIntFunction<Task> shown,
      Optional<Instant> closed) {
    List<Integer> progress = new ArrayList<>(Blanks.zeros(Quest.MAX_TASKS));
    int finished = 0;
    for (Task task : quest.tasks()) {
      progress.set(task.number(), shown.applyAsInt(task));
      finished |= isFinished.test(task) ? 1 << task.number() : 0;
    }
    return new QuestLogInfo.LogEntry(
        quest.id(), 0, state, finished, progress, 0, Blanks.stamp(closed));
  }
}
