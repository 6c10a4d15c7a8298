package dsotool.bot.pc.play;

import static java.util.Objects.requireNonNull;

import dsotool.db.GameData;
import dsotool.db.check.QuestSurvey;
import dsotool.db.check.Whereabouts;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.MapInfo;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the client's data says of where its quests are played, and of which can be finished. */
public record QuestGuide(GameData data, Whereabouts places, QuestSurvey survey) {
  /** It reads every map, so bots share one. */
  public static QuestGuide of(GameData data) {
    Whereabouts places = Whereabouts.of(data.maps());
    return new QuestGuide(data, places, new QuestSurvey(data, places));
  }

  /** The maps that can be walked to, the nearest first, each with the exit that sets out for it. */
  Map<MapInfo, GameMap.Exit> waysFrom(GameMap here) {
    Map<MapInfo, GameMap.Exit> ways = new LinkedHashMap<>();
    Deque<MapInfo> next = new ArrayDeque<>();
    BiConsumer<GameMap.Exit, GameMap.Exit> reach =
        (exit, first) ->
            data.maps()
                .resolve(exit.destination())
                .map(MapAccess::map)
                .filter(map -> exit.active() && ways.putIfAbsent(map, first) == null)
                .ifPresent(next::add);
    here.exits().forEach(exit -> reach.accept(exit, exit));
    while (!next.isEmpty()) {
      MapInfo map = next.remove();
      GameMap.Exit first = requireNonNull(ways.get(map));
      places.exitsOf(map).forEach(exit -> reach.accept(exit, first));
    }
    return ways;
  }

  /** Where there is fighting. */
  Set<MapInfo> wilds() {
    return data.maps().all().stream().filter(map -> !map.hub()).collect(Collectors.toSet());
  }

  /** Where an event of a task can happen. The task's own maps are taken if they will do. */
  Set<MapInfo> mapsOf(Quest quest, Task task, QuestEvent event) {
    Stream<String> subjects =
        offerOf(quest, event).stream().flatMap(offer -> offer.subjects().stream());
    Set<MapInfo> own = Set.copyOf(quest.mapsOf(task, data.maps()));
    Set<MapInfo> possible =
        switch (event.type()) {
          case KILL, COLLECT, REGION_CLEARED -> own.isEmpty() ? wilds() : own;
          case CRAFTING -> Set.copyOf(data.maps().all());
          case ENCOUNTER -> places.ofNpc(event.value());
          case TRIGGER -> places.ofTrigger(event.value());
          case INTERACT ->
              subjects.flatMap(prop -> places.ofProp(prop).stream()).collect(Collectors.toSet());
          default ->
              subjects.flatMap(npc -> places.ofNpc(npc).stream()).collect(Collectors.toSet());
        };
    return Collections.disjoint(own, possible)
        ? possible
        : own.stream().filter(possible::contains).collect(Collectors.toSet());
  }

  /** The events that a player can bring about. What the quest drops is picked up on the way. */
  Stream<QuestEvent> eventsOf(Quest quest, Task task) {
    if (task.events().isEmpty()) {
      return Stream.of(
          new QuestEvent(
              QuestEvent.Type.ENCOUNTER,
              quest.goal(),
              List.of(),
              List.of(),
              List.of(),
              List.of(),
              false));
    }
    return task.events().stream()
        .filter(
            event ->
                !event.fails()
                    && event.type() != QuestEvent.Type.HOLD_GROUND_FAILED
                    && survey.canHappen(quest, event))
        .filter(
            event ->
                event.type() != QuestEvent.Type.COLLECT
                    || quest.drops().noneMatch(drop -> drop.item().equals(event.value())));
  }

  static Optional<TaskOffer> offerOf(Quest quest, QuestEvent event) {
    return quest.tasks().stream().flatMap(task -> task.offer(event.value()).stream()).findFirst();
  }
}
