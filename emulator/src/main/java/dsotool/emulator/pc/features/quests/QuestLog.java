package dsotool.emulator.pc.features.quests;

import dsotool.db.grammar.Tokens;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Task;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.QuestStanding;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A view of one player's quests. One that the client's file lacks is kept, and never shows here.
 */
record QuestLog(Player player) implements QuestStanding {
  /** The real limit is unknown. */
  private static final int MAX_RUNNING = 100;

  record Entry(Quest quest, Progress progress) {
    List<Task> openTasks() {
      return progress.openTasks(quest);
    }

    boolean isComplete() {
      return progress.isComplete(quest);
    }
  }

  QuestBook book() {
    return player.map().data().quests();
  }

  List<Entry> running() {
    List<Entry> entries = new ArrayList<>(0);
    player
        .get(RunningQuests.KEY)
        .byQuest()
        .forEach(
            (key, progress) ->
                book().find(key).ifPresent(quest -> entries.add(new Entry(quest, progress))));
    return entries;
  }

  Optional<Entry> find(Quest quest) {
    return Optional.ofNullable(player.get(RunningQuests.KEY).byQuest().get(quest.key()))
        .map(progress -> new Entry(quest, progress));
  }

  Optional<Instant> closedAt(Quest quest) {
    return Optional.ofNullable(player.get(ClosedQuests.KEY).byQuest().get(quest.key()));
  }

  /** Null takes it out. */
  void put(Quest quest, @Nullable Progress progress) {
    player.set(RunningQuests.KEY, player.get(RunningQuests.KEY).with(quest.key(), progress));
  }

  boolean isAvailable(Quest quest) {
    List<String> events = quest.terms().events();
    return find(quest)
            .map(entry -> entry.progress.failed())
            .orElse(player.get(RunningQuests.KEY).byQuest().size() < MAX_RUNNING)
        && closedAt(quest).map(closed -> mayRepeat(quest, closed)).orElse(true)
        && book().admits(quest, player.playerClass().charClass(), player.level(), this::isClosed)
        && (events.isEmpty()
            || !Collections.disjoint(events, player.map().scene().runningEvents()));
  }

  @Override
  public boolean isRunning(String quest) {
    Progress progress = player.get(RunningQuests.KEY).byQuest().get(quest);
    return progress != null && !progress.failed();
  }

  @Override
  public boolean isClosed(String quest) {
    return player.get(ClosedQuests.KEY).byQuest().containsKey(quest);
  }

  @Override
  public boolean hasDone(String questAndTask) {
    String quest = Tokens.before(questAndTask, ':');
    Progress progress = player.get(RunningQuests.KEY).byQuest().get(quest);
    return progress == null
        ? isClosed(quest)
        : progress.finished().contains(Tokens.after(questAndTask, ':'));
  }

  /** That days and weeks turn at midnight UTC, and on Monday, is a guess. */
  private boolean mayRepeat(Quest quest, Instant closed) {
    LocalDate day = LocalDate.ofInstant(closed, ZoneOffset.UTC);
    LocalDate today =
        LocalDate.ofInstant(player.map().context().calendar().instant(), ZoneOffset.UTC);
    return switch (quest.repetition()) {
      case NEVER -> false;
      case AT_ONCE -> true;
      case DAILY -> today.isAfter(day);
      case WEEKLY -> !today.isBefore(day.with(TemporalAdjusters.next(DayOfWeek.MONDAY)));
    };
  }
}
