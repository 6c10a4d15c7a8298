package dsotool.emulator.pc.features.quests;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.GameMap;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.quest.CreatureMarks;
import dsotool.protocol.pc.command.quest.CreatureMarksRequest;
import dsotool.protocol.pc.command.quest.TriggerMarks;
import dsotool.protocol.pc.command.quest.TriggerMarksRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Marks the creatures and the areas of the task that a player tracks. */
final class TrackingHandler {
  private static final Key<CreatureMarksRequest> TRACKED = new Key<>("tracked task");

  private static final int TICKS_BETWEEN_MARKS = 30;
  private static final int MAX_MARKS = 32;

  private record Tracked(Progress progress, Task task) {}

  private TrackingHandler() {}

  /** A later request takes the place of this one, and is answered from the next turn on. */
  static void trackCreatures(PlayerClient client, CreatureMarksRequest request) {
    boolean first = client.player().attachments().find(TRACKED) == null;
    client.player().attachments().put(TRACKED, request);
    if (first) {
      repeat(client, true);
    }
  }

  static void trackTriggers(PlayerClient client, TriggerMarksRequest request) {
    List<TriggerMarks.Mark> marks = new ArrayList<>();
    List<QuestEvent> events =
        find(client, request.quest(), request.task())
            .map(tracked -> tracked.task.events())
            .orElse(List.of());
    for (GameMap.Trigger trigger : client.map().definition().triggers()) {
      trigger.names().stream()
          .filter(
              name ->
                  events.stream()
                      .anyMatch(
                          event ->
                              event.type() == QuestEvent.Type.TRIGGER
                                  && event.value().equalsIgnoreCase(name)))
          .findFirst()
          .ifPresent(
              name ->
                  marks.add(new TriggerMarks.Mark(name, ActorCommands.vec(trigger.position()))));
    }
    client.send(new TriggerMarks(request.quest(), request.task(), marks));
  }

  private static void repeat(PlayerClient client, boolean evenIfOver) {
    Player player = client.player();
    CreatureMarksRequest request = requireNonNull(player.attachments().find(TRACKED));
    Optional<Tracked> tracked = find(client, request.quest(), request.task());
    if (!player.isPresent()) {
      return;
    }
    if (tracked.isPresent() || evenIfOver) {
      Set<String> kinds =
          tracked.stream()
              .flatMap(each -> Targets.kindsOf(each.progress, each.task))
              .collect(Collectors.toSet());
      client.send(
          new CreatureMarks(
              client.map().tick(), request.quest(), request.task(), marksOf(player, kinds)));
    }
    // The first turn after the task's end takes its marks away.
    client.map().after(TICKS_BETWEEN_MARKS, () -> repeat(client, tracked.isPresent()));
  }

  private static List<CreatureMarks.Mark> marksOf(Player player, Set<String> kinds) {
    return player
        .map()
        .creatures()
        .filter(
            creature ->
                !kinds.isEmpty()
                    && creature.isAlive()
                    && kinds.contains(creature.template().id().toLowerCase(Locale.ROOT)))
        .sorted(
            Comparator.comparingDouble(
                creature -> creature.position().distanceTo(player.position())))
        .limit(MAX_MARKS)
        .map(
            creature ->
                new CreatureMarks.Mark(
                    creature.id(),
                    creature.template().id(),
                    ActorCommands.vec(creature.position())))
        .toList();
  }

  private static Optional<Tracked> find(PlayerClient client, String quest, int task) {
    QuestLog log = new QuestLog(client.player());
    return log.book()
        .find(quest)
        .flatMap(log::find)
        .flatMap(
            entry ->
                entry.openTasks().stream()
                    .filter(open -> open.number() == task)
                    .findFirst()
                    .map(open -> new Tracked(entry.progress(), open)));
  }
}
