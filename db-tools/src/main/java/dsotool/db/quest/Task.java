package dsotool.db.quest;

import java.util.List;
import java.util.Optional;

/**
 * One step of a quest.
 *
 * @param number from 0, in the file's order
 * @param title as written
 * @param key its title in lower case, made unique within its quest
 * @param after the numbers of the tasks that must be finished first
 * @param shared whether a group's members share the credit
 * @param guards what must hold for it to finish
 * @param returns what its finishing adds
 */
public record Task(
    int number,
    String title,
    String key,
    String type,
    List<String> maps,
    List<Integer> after,
    boolean shared,
    List<String> endSignals,
    List<Guard> guards,
    List<QuestEvent.Return> returns,
    List<QuestEvent> events,
    List<TaskOffer> offers) {

  /** The guard whose counter is shown as its progress: one that its own events raise. */
  public Optional<Guard> shownGuard() {
    return guards.stream()
        .filter(
            guard ->
                guard.has() && events.stream().anyMatch(event -> event.raises(guard.counter())))
        .findFirst();
  }

  public int target() {
    return shownGuard().map(Guard::amount).orElse(1);
  }

  public Optional<TaskOffer> offer(String key) {
    return offers.stream().filter(offer -> offer.id().equalsIgnoreCase(key)).findFirst();
  }
}
