package dsotool.emulator.pc.features.script;

import dsotool.db.grammar.Tokens;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapEvent;
import dsotool.db.map.MapScripts;
import dsotool.db.map.Point;
import dsotool.db.map.Prop;
import dsotool.db.map.Signal;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.QuestStanding;
import dsotool.emulator.pc.world.VisitedMaps;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.value.Ticks;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One map's signals and events: a happening fires signals, and those start and end events. */
final class MapScript {
  private final MapInstance map;
  private final MapScripts scripts;

  /** Each event's latest start. A timer that belongs to an earlier one does nothing. */
  private final Map<String, Object> starts = new HashMap<>();

  private int kills;

  MapScript(MapInstance map) {
    this.map = map;
    scripts = map.data().maps().scripts().on(map.definition().access());
  }

  void entered(Player player) {
    raise(Signal.Happening.PLAYER_ENTERED_MAP, player, subjects -> true);
    raise(Signal.Happening.PLAYER_ENTERED_MAP_ID, player, about(map.definition().access().names()));
  }

  void levelled(Player player) {
    raise(Signal.Happening.PLAYER_LEVEL_UP, player, about(List.of(String.valueOf(player.level()))));
  }

  void walked(Player player, Point from) {
    for (GameMap.Trigger trigger : map.definition().triggers()) {
      if (trigger.placement().isCrossedBy(from, player.position())
          && !trigger.placement().isCrossedBy(from, from)) {
        enter(player, trigger);
      }
    }
  }

  /** One that arrives inside a box has entered it too. */
  void arrivedInTriggers(Player player) {
    map.definition().triggers().stream()
        .filter(trigger -> trigger.placement().isCrossedBy(player.position(), player.position()))
        .forEach(trigger -> enter(player, trigger));
  }

  private void enter(Player player, GameMap.Trigger trigger) {
    map.publish(new WorldEvent.TriggerEntered(player, trigger));
    raise(Signal.Happening.PLAYER_HIT_TRIGGER, player, about(trigger.names()));
  }

  void happened(WorldEvent.Happened event) {
    raise(event.what(), event.player(), about(List.of(event.subject())));
  }

  void used(Player player, Prop prop) {
    raise(Signal.Happening.PLAYER_INTERACTED_PROP, player, about(prop.names()));
  }

  void killed(Player player, Creature victim) {
    kills++;
    Predicate<Set<String>> listed = about(List.of(victim.template().id()));
    raise(Signal.Happening.PLAYER_KILLED_MONSTER, player, listed);
    raise(
        Signal.Happening.MONSTERS_ELIMINATED,
        player,
        listed.and(
            kinds ->
                living().noneMatch(other -> about(List.of(other.template().id())).test(kinds))));
    raise(Signal.Happening.MONSTERS_ELIMINATED_PERCENTAGE, player, this::hasJustReached);
  }

  /** The share is of the kills among the killed and the living. That is a guess. */
  private boolean hasJustReached(Set<String> share) {
    double wanted =
        share.stream().flatMapToDouble(text -> Tokens.number(text).stream()).findFirst().orElse(1);
    double needed = wanted * (double) (kills + living().count());
    return kills >= needed && kills - 1 < needed;
  }

  private Stream<Creature> living() {
    return map.creatures()
        .filter(
            creature ->
                creature.isAlive()
                    && !creature.template().isTrap()
                    && creature.master() instanceof Creature);
  }

  /** An empty list of subjects takes any. */
  private static Predicate<Set<String>> about(Collection<String> names) {
    return subjects ->
        subjects.isEmpty()
            || names.stream().anyMatch(name -> subjects.contains(name.toLowerCase(Locale.ROOT)));
  }

  private void raise(Signal.Happening happening, Player player, Predicate<Set<String>> concerns) {
    Set<String> fired =
        scripts.signals().stream()
            .filter(
                signal ->
                    signal.happening() == happening
                        && holds(signal, player)
                        && concerns.test(signal.subjects()))
            .map(Signal::id)
            .collect(Collectors.toSet());
    if (!fired.isEmpty()) {
      map.publish(new WorldEvent.SignalsFired(player, fired));
    }
  }

  /** A quest's task may fire a signal too. */
  void follow(Set<String> fired) {
    scripts.events().stream()
        .filter(event -> !Collections.disjoint(event.endedBy(), fired))
        .forEach(this::end);
    scripts.events().stream()
        .filter(event -> !Collections.disjoint(event.startedBy(), fired))
        .forEach(this::start);
  }

  private boolean holds(Signal signal, Player player) {
    QuestStanding standing = player.standing();
    return signal.questsRunning().holds(standing::isRunning)
        && signal.questsClosed().holds(standing::isClosed)
        && signal.tasksDone().holds(standing::hasDone)
        && signal.levels().contains(player.level())
        && signal.classes().contains(player.playerClass().charClass())
        && (signal.players() <= 1 || map.players().size() >= signal.players())
        && signal.eventsRunning().holds(this::isRunning)
        && signal.mapsUnlocked().holds(player.get(VisitedMaps.KEY)::has);
  }

  private boolean isRunning(String event) {
    return map.scene().runningEvents().contains(event)
        || event.equalsIgnoreCase(map.definition().info().accessGroup());
  }

  private void start(MapEvent event) {
    Object start = new Object();
    if (starts.putIfAbsent(event.id(), start) == null) {
      later(event, start, event.delaySeconds(), () -> map.scene().setRunning(event.id(), true));
      if (event.seconds() > 0) {
        later(event, start, event.delaySeconds() + event.seconds(), () -> end(event));
      }
    }
  }

  private void end(MapEvent event) {
    starts.remove(event.id());
    map.after(1, () -> map.scene().setRunning(event.id(), false));
  }

  /** Never within the blow or the click that caused it, which may still be using the scene. */
  private void later(MapEvent event, Object start, double seconds, Runnable action) {
    map.after(
        Ticks.ofSeconds(seconds),
        () -> {
          if (start.equals(starts.get(event.id()))) {
            action.run();
          }
        });
  }
}
