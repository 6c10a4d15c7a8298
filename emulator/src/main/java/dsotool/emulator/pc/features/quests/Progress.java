package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.Guard;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One accepted quest. All goes by name, so it keeps its meaning if a later client changes the
 * quest.
 *
 * @param finished the keys of tasks
 * @param usedProps each as its offer's key and its place
 */
record Progress(
    Map<String, Integer> counters, Set<String> finished, Set<String> usedProps, boolean failed) {
  static final Progress FRESH = new Progress(Map.of(), Set.of(), Set.of(), false);

  /** The progress after a happening, and the events that it has set off. */
  record Step(Progress progress, List<QuestEvent> fired) {}

  boolean hasFinished(Task task) {
    return finished.contains(task.key());
  }

  /** Whether it is ready to be handed in. */
  boolean isComplete(Quest quest) {
    return !failed && quest.tasks().stream().allMatch(this::hasFinished);
  }

  List<Task> openTasks(Quest quest) {
    List<Task> open = new ArrayList<>();
    for (Task task : quest.tasks()) {
      if (!failed
          && !hasFinished(task)
          && task.after().stream().map(quest.tasks()::get).allMatch(this::hasFinished)) {
        open.add(task);
      }
    }
    return open;
  }

  boolean holds(List<Guard> guards) {
    return Guard.allHold(guards, counters);
  }

  /** Those of an open task that apply. */
  Stream<TaskOffer> offersOf(Task task) {
    return task.offers().stream().filter(offer -> holds(offer.guards()));
  }

  /** What the client shows, out of {@link Task#target}. */
  int shown(Task task) {
    return hasFinished(task)
        ? task.target()
        : task.shownGuard()
            .map(
                guard ->
                    Math.max(
                        0, Math.min(guard.amount(), counters.getOrDefault(guard.counter(), 0))))
            .orElse(0);
  }

  /** Only the tasks that were open before it hear of a happening. */
  Step after(
      Quest quest, QuestEvent.Type type, Predicate<String> concerns, Predicate<Task> counts) {
    Progress now = this;
    List<QuestEvent> fired = new ArrayList<>(0);
    for (Task task : openTasks(quest)) {
      int before = fired.size();
      for (QuestEvent event : task.events()) {
        if (event.type() == type
            && counts.test(task)
            && concerns.test(event.value())
            && now.holds(event.guards())) {
          fired.add(event);
          now =
              event.fails()
                  ? new Progress(now.counters, now.finished, now.usedProps, true)
                  : now.plus(event.returns());
        }
      }
      boolean meetsGoal =
          task.events().isEmpty()
              && type == QuestEvent.Type.ENCOUNTER
              && concerns.test(quest.goal());
      if (!now.failed && (meetsGoal || (fired.size() > before && now.holds(task.guards())))) {
        now = now.finishing(task);
      }
    }
    return new Step(now, fired);
  }

  /** Finishes the tasks that ask for less than they did when this progress was made. */
  Progress caughtUp(Quest quest) {
    return openTasks(quest).stream()
        .filter(task -> task.shownGuard().isPresent() && holds(task.guards()))
        .findFirst()
        .map(task -> finishing(task).caughtUp(quest))
        .orElse(this);
  }

  Progress finishing(Task task) {
    return new Progress(
        plus(task.returns()).counters, with(finished, task.key()), usedProps, false);
  }

  Progress withUsedProps(Set<String> others) {
    return new Progress(counters, finished, Set.copyOf(others), failed);
  }

  private Progress plus(List<QuestEvent.Return> returns) {
    Map<String, Integer> raised = new HashMap<>(counters);
    returns.forEach(
        each ->
            raised.merge(
                each.counter(),
                each.amount(),
                (old, more) -> (int) Math.min(Integer.MAX_VALUE, (long) old + more)));
    return new Progress(Map.copyOf(raised), finished, usedProps, failed);
  }

  private static Set<String> with(Set<String> names, String name) {
    return Stream.concat(names.stream(), Stream.of(name)).collect(Collectors.toUnmodifiableSet());
  }
}
