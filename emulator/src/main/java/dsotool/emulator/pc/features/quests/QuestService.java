package dsotool.emulator.pc.features.quests;

import dsotool.db.map.Gated;
import dsotool.db.map.Signal;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Task;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Starts and ends one player's quests. A wish that cannot be granted changes nothing. */
public final class QuestService {
  private final Player player;
  private final MapInstance map;
  private final QuestLog log;

  public QuestService(Player player) {
    this.player = player;
    map = player.map();
    log = new QuestLog(player);
  }

  /**
   * A quest with no giver that no signal starts is a follow-up, which the client takes by itself.
   */
  public void accept(Quest quest) {
    if (log.isAvailable(quest)
        && (quest.giver().isEmpty() ? quest.startSignals().isEmpty() : isNear(quest.giver()))) {
      start(quest);
    }
  }

  public void handIn(Quest quest) {
    if (quest.goal().isEmpty() || isNear(quest.goal())) {
      close(quest);
    }
  }

  public void cancel(Quest quest) {
    if (quest.deletable()) {
      drop(quest);
    }
  }

  /** Each arrival follows a leaving, and may be with another client's file. */
  void arrive() {
    player.setStanding(log);
    for (QuestLog.Entry entry : log.running()) {
      if (entry.quest().boundToMap()) {
        drop(entry.quest());
      } else {
        log.put(entry.quest(), entry.progress().caughtUp(entry.quest()));
      }
    }
  }

  void onSignals(Set<String> signals) {
    for (QuestLog.Entry entry : log.running()) {
      if (!Collections.disjoint(entry.quest().stopSignals(), signals)) {
        drop(entry.quest());
      }
    }
    signals.stream()
        .sorted()
        .flatMap(signal -> log.book().startedBy(signal).stream())
        .filter(log::isAvailable)
        .forEach(this::start);
  }

  void start(Quest quest) {
    QuestBook.Chapter chapter = log.book().chapters().find(quest.chapter()).orElse(null);
    ClosedQuests past = player.get(ClosedQuests.KEY);
    boolean beginsChapter = chapter != null && !past.chapters().contains(quest.chapter());
    // That the quests which it resets open again only when it is repeated is a guess.
    for (String other : log.isClosed(quest.key()) ? quest.resets() : List.<String>of()) {
      past = past.with(other, null);
    }
    player.set(ClosedQuests.KEY, beginsChapter ? past.withChapter(quest.chapter()) : past);
    log.put(quest, Progress.FRESH);
    announce(quest, QuestNews.State.ACCEPTED);
    if (chapter != null && beginsChapter) {
      map.publish(new QuestNews.ChapterBegun(player, chapter));
    }
    map.publish(new WorldEvent.Happened(player, Signal.Happening.PLAYER_OPENED_QUEST, quest.key()));
    if (quest.tasks().isEmpty()) {
      complete(quest);
    }
    quest.gifts().forEach(gift -> new QuestItems(player, quest).give(gift, null, 0));
  }

  /** Stores a quest's new progress, and tells of all that follows from it. */
  void advance(QuestLog.Entry before, Progress now) {
    Quest quest = before.quest();
    Progress old = before.progress();
    log.put(quest, now);
    List<Task> finished =
        quest.tasks().stream()
            .filter(task -> now.hasFinished(task) && !old.hasFinished(task))
            .toList();
    for (Task task : quest.tasks()) {
      if (finished.contains(task) || now.shown(task) != old.shown(task)) {
        map.publish(new QuestNews.TaskMoved(player, quest, task, now));
      }
    }
    if (now.failed()) {
      map.publish(new QuestNews.StateChanged(player, quest, QuestNews.State.FAILED));
    }
    if (!finished.isEmpty()
        || now.failed()
        || before.openTasks().stream().anyMatch(task -> !task.offers().isEmpty())) {
      map.publish(new WorldEvent.OffersChanged(player));
    }
    for (Task task : finished) {
      map.publish(
          new WorldEvent.Happened(
              player, Signal.Happening.PLAYER_END_QUEST_TASK, quest.key() + ":" + task.key()));
      map.publish(new WorldEvent.SignalsFired(player, Set.copyOf(task.endSignals())));
    }
    if (!finished.isEmpty() && now.isComplete(quest)) {
      complete(quest);
    }
  }

  /**
   * The reward and the closing are one change of the character, and so are saved together. With a
   * full bag the quest stays finished.
   */
  boolean close(Quest quest) {
    if (log.find(quest).filter(QuestLog.Entry::isComplete).isEmpty()
        || !new Payout(player, quest).pay(new QuestItems(player, quest).withoutLeftovers())) {
      return false;
    }
    log.put(quest, null);
    Instant now = Instant.ofEpochSecond(map.context().calendar().instant().getEpochSecond());
    player.set(ClosedQuests.KEY, player.get(ClosedQuests.KEY).with(quest.key(), now));
    player.drops().removeIf(drop -> drop.quest().equals(quest.key()));
    announce(quest, QuestNews.State.CLOSED);
    map.publish(new WorldEvent.Happened(player, Signal.Happening.PLAYER_CLOSED_QUEST, quest.key()));
    return true;
  }

  /** Takes a running quest out of the log, with its items. */
  void drop(Quest quest) {
    if (log.find(quest).isPresent()) {
      log.put(quest, null);
      new QuestItems(player, quest).takeBack();
      announce(quest, QuestNews.State.CANCELLED);
    }
  }

  /** As if the character had never met it. */
  void forget(Quest quest) {
    drop(quest);
    if (log.isClosed(quest.key())) {
      player.set(ClosedQuests.KEY, player.get(ClosedQuests.KEY).with(quest.key(), null));
      announce(quest, QuestNews.State.CANCELLED);
    }
  }

  private void complete(Quest quest) {
    map.publish(new QuestNews.StateChanged(player, quest, QuestNews.State.FINISHED));
    map.publish(new WorldEvent.OffersChanged(player));
    if (quest.boundToMap() && quest.goal().isEmpty()) {
      close(quest);
    }
  }

  private void announce(Quest quest, QuestNews.State state) {
    map.publish(new QuestNews.StateChanged(player, quest, state));
    map.publish(new WorldEvent.OffersChanged(player));
    map.publish(new QuestNews.ChaptersChanged(player));
  }

  /** An event may have taken the NPC away while its dialogue is open, so any of its rows counts. */
  private boolean isNear(String npc) {
    return map.scene().contents().npcs().stream()
        .map(Gated::object)
        .anyMatch(each -> each.id().equalsIgnoreCase(npc) && player.canAddress(each));
  }
}
