package dsotool.emulator.pc.features.script;

import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Scene;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.account.ScheduledEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs each map's script, and tells its clients of the events. */
public final class ScriptFeature implements Feature {
  private static final Key<MapScript> KEY = new Key<>("script");

  @Override
  public void install(FeatureRegistry registry) {
    Events events = registry.events();
    events.listen(
        WorldEvent.Entering.class,
        event -> event.player().map().after(1, () -> entered(event.player())));
    events.listen(
        WorldEvent.LevelChanged.class, event -> scriptFor(event.player()).levelled(event.player()));
    events.listen(
        WorldEvent.Walked.class,
        event -> scriptFor(event.player()).walked(event.player(), event.from()));
    events.listen(
        WorldEvent.PropUsed.class,
        event -> scriptFor(event.player()).used(event.player(), event.prop()));
    events.listen(
        WorldEvent.OfferedPropUsed.class,
        event -> scriptFor(event.player()).used(event.player(), event.prop()));
    events.listen(WorldEvent.Happened.class, event -> scriptFor(event.player()).happened(event));
    events.listen(
        WorldEvent.SignalsFired.class, event -> scriptFor(event.player()).follow(event.signals()));
    events.listen(
        WorldEvent.Killed.class,
        event -> {
          if (event.victim() instanceof Creature victim
              && event.killer() instanceof Player killer) {
            scriptFor(killer).killed(killer, victim);
          }
        });
    events.listen(
        WorldEvent.SceneChanged.class,
        change ->
            PlayerClient.allOn(change.map())
                .forEach(client -> announce(client, change.event(), change.running())));
    registry.onArrival(
        ArrivalStage.SCENE,
        client -> {
          client.sendGeneral(new EventUpdate(List.of()));
          client.map().scene().runningEvents().forEach(event -> announce(client, event, true));
        });
    registry.onConsole("event PLAYER EVENT [on|off]", ScriptFeature::switchEvent);
  }

  private static void entered(Player player) {
    if (player.isPresent()) {
      scriptFor(player).entered(player);
      scriptFor(player).arrivedInTriggers(player);
    }
  }

  /** One event in each command. The client rejects a name that its map does not list. */
  private static void announce(PlayerClient client, String event, boolean running) {
    client.map().scene().contents().events().stream()
        .filter(event::equalsIgnoreCase)
        .findFirst()
        .ifPresent(
            key ->
                client.sendGeneral(
                    new EventUpdate(
                        List.of(new ScheduledEvent(0, key, running, false, false, null)))));
  }

  /** For a player whom a script has shut in. */
  private static String switchEvent(Player player, ConsoleArguments words) {
    Scene scene = player.map().scene();
    List<String> known =
        scene.contents().eventSets().values().stream()
            .flatMap(set -> Stream.concat(set.broughtBy().stream(), set.removedBy().stream()))
            .distinct()
            .sorted()
            .toList();
    String event =
        words.lookUp(
            "event",
            name -> known.stream().filter(name::equalsIgnoreCase).findFirst(),
            () -> known);
    List<String> states = List.of("on", "off");
    String state =
        words.remaining() == 0
            ? "on"
            : words.lookUp(
                "state", word -> Optional.of(word).filter(states::contains), () -> states);
    scene.setRunning(event, state.equals("on"));
    return event + " is " + state + " on the map of " + player.name() + ".";
  }

  private static MapScript scriptFor(Player player) {
    return player.map().attachments().get(KEY, () -> new MapScript(player.map()));
  }
}
