package dsotool.bot.pc.model;

import dsotool.bot.Violation;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestBook;
import dsotool.db.quest.Task;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.quest.CreatureMarks;
import dsotool.protocol.pc.command.quest.CreatureMarksRequest;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A client's quest log, the menus of its NPCs, and the marks of the task that it tracks. */
public final class ClientQuests {
  /**
   * One line of the log.
   *
   * @param finished a bit for each task
   * @param updates how often the server has spoken of it on this map
   */
  public record Entry(Quest quest, int state, int finished, int updates) {
    public List<Task> openTasks() {
      return quest.tasks().stream()
          .filter(
              task ->
                  state == QuestUpdate.ACCEPTED
                      && !hasFinished(task.number())
                      && task.after().stream().allMatch(this::hasFinished))
          .toList();
    }

    public boolean isRunning() {
      return state == QuestUpdate.ACCEPTED || state == QuestUpdate.FINISHED;
    }

    private boolean hasFinished(int task) {
      return (finished & 1 << task) != 0;
    }
  }

  private final QuestBook book;
  private final Map<String, Entry> log = new LinkedHashMap<>();
  private final Map<Integer, List<NpcInfo.NpcA>> menus = new HashMap<>();
  private final Set<CreatureMarksRequest> asked = new HashSet<>();
  private @Nullable CreatureMarksRequest tracked;
  private List<CreatureMarks.Mark> marks = List.of();

  ClientQuests(QuestBook book) {
    this.book = book;
  }

  public Collection<Entry> log() {
    return Collections.unmodifiableCollection(log.values());
  }

  public Optional<Entry> find(Quest quest) {
    return Optional.ofNullable(log.get(quest.key()));
  }

  /** By the quest's key. */
  public boolean isClosed(String quest) {
    return log.containsKey(quest) && log.get(quest).state == QuestUpdate.CLOSED;
  }

  public List<NpcInfo.NpcA> menuOf(KnownActor npc) {
    return menus.getOrDefault(npc.id(), List.of());
  }

  /** Tracks a task, and returns the command that says so. */
  public CreatureMarksRequest track(Quest quest, Task task) {
    CreatureMarksRequest request = new CreatureMarksRequest(quest.id(), task.number());
    tracked = request;
    asked.add(request);
    marks = List.of();
    return request;
  }

  public List<CreatureMarks.Mark> marks() {
    return marks;
  }

  void apply(Addressed addressed) {
    Command command = addressed.command();
    if (command instanceof QuestLogInfo info) {
      log.clear();
      info.quests().forEach(this::learn);
    } else if (command instanceof QuestUpdate update && !update.equals(QuestUpdate.PROP_USED)) {
      update(known(update.quest()), update);
    } else if (command instanceof NpcInfo info) {
      info.a().forEach(line -> known(line.quest()));
      menus.put(addressed.actor(), info.a());
    } else if (command instanceof CreatureMarks answer) {
      CreatureMarksRequest echoed = new CreatureMarksRequest(answer.quest(), answer.task());
      Violation.unless(asked.contains(echoed), () -> "marks come for a task that is not tracked");
      marks = echoed.equals(tracked) ? answer.marks() : marks;
    }
  }

  private void learn(QuestLogInfo.LogEntry line) {
    Quest quest = known(line.quest());
    Violation.unless(
        line.progress().size() == Quest.MAX_TASKS,
        () -> quest.id() + " has " + line.progress().size() + " values of progress, not 16");
    Violation.unless(
        log.put(quest.key(), new Entry(quest, line.state(), line.finished(), 0)) == null,
        () -> quest.id() + " is in the log twice");
  }

  private void update(Quest quest, QuestUpdate update) {
    Entry old = log.get(quest.key());
    if (update.state() == QuestUpdate.ACCEPTED) {
      log.put(quest.key(), new Entry(quest, QuestUpdate.ACCEPTED, 0, 0));
    } else if (old == null) {
      throw new Violation("an update names " + quest.id() + ", which is not in the log");
    } else if (update.state() == QuestUpdate.CANCELLED) {
      log.remove(quest.key());
    } else {
      int state = update.subject() == QuestUpdate.STATE ? update.state() : old.state;
      int finished = update.subject() == QuestUpdate.TASK_FINISHED ? 1 << update.task() : 0;
      log.put(quest.key(), new Entry(quest, state, old.finished | finished, old.updates + 1));
    }
  }

  private Quest known(String id) {
    return book.find(id).orElseThrow(() -> new Violation("the client's file has no quest " + id));
  }
}
