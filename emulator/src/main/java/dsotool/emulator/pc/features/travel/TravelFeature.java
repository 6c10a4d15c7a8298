package dsotool.emulator.pc.features.travel;

import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.scene.VariationInfo;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.command.travel.Travel;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.pc.command.travel.UseTravelItem;
import dsotool.protocol.wire.Bits;
import java.util.List;
import java.util.stream.Stream;

/** Describes a map's exits, and takes players through them or to a travel point. */
public final class TravelFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    CommandRouter router = registry.router();
    router.route(
        UnlockMap.class,
        (client, click) ->
            Trips.throughExit(client.player(), click.map(), click.exitUrl(), click.exitId()));
    router.route(
        Travel.class, (client, choice) -> Trips.toTravelPoint(client.player(), choice.map()));
    router.route(
        UseTravelItem.class,
        (client, use) ->
            client
                .player()
                .inventory()
                .find(use.item())
                .ifPresent(held -> Trips.toTravelPoint(client.player(), use.map())));

    registry.onArrival(ArrivalStage.EXITS, TravelFeature::sendExits);
    registry.onArrival(ArrivalStage.EXITS, TravelFeature::createExits);
    registry.onArrival(ArrivalStage.IN_SCENE, TravelFeature::sendExits);
    registry.events().listen(WorldEvent.SceneChanged.class, TravelFeature::updateExits);
    registry.onConsole(
        "teleport PLAYER MAP [ENTRY], or teleport PLAYER X Y Z", TravelFeature::teleport);
  }

  /** A tick later, since the exits come after all else that an event brings. */
  private static void updateExits(WorldEvent.SceneChanged change) {
    List<GameMap.Exit> now = change.map().definition().exits();
    List<GameMap.Exit> gone =
        change.before().exits().stream().filter(exit -> !now.contains(exit)).toList();
    if (!now.equals(change.before().exits())) {
      change
          .map()
          .after(
              1,
              () ->
                  PlayerClient.allOn(change.map())
                      .forEach(
                          client -> {
                            createExits(client);
                            sendExits(client, gone);
                          }));
    }
  }

  private static void sendExits(PlayerClient client) {
    sendExits(client, List.of());
  }

  /** That an exit which has gone is shut by naming it as inactive is a guess. */
  private static void sendExits(PlayerClient client, List<GameMap.Exit> gone) {
    List<GameMap.Exit> present = client.map().definition().exits();
    client.sendGeneral(
        new ExitInfo(
            Stream.concat(gone.stream(), present.stream())
                .map(
                    exit ->
                        new ExitInfo.Exit(
                            exit.name(),
                            exit.destination(),
                            exit.active() && present.contains(exit) ? 1 : 0,
                            Bits.of(exit.guid().bytes())))
                .toList()));
  }

  /** ExitInfo only updates exits that exist, and which ones the scene lacks is not known. */
  private static void createExits(PlayerClient client) {
    client.sendGeneral(
        new VariationInfo(
            client.map().definition().exits().stream()
                .map(GameMap.Exit::guid)
                .distinct()
                .map(
                    guid ->
                        new VariationInfo.Variation(
                            Bits.of(guid.bytes()), VariationInfo.Variation.ALWAYS))
                .toList()));
  }

  private static String teleport(Player player, ConsoleArguments words) {
    if (words.remaining() == 3) {
      List<Float> xyz =
          Stream.of("x", "y", "z")
              .map(axis -> (float) words.number(axis, -100_000, 100_000))
              .toList();
      player
          .map()
          .teleport(
              player, new Spot(new Point(xyz.get(0), xyz.get(1), xyz.get(2)), player.facing()));
      return "Moved " + player.name() + ".";
    }
    GameData data = player.map().data();
    MapAccess map = words.lookUp("map", id -> KnownMaps.find(data, id), data.maps()::ids);
    player.travelTo(map, words.remaining() == 0 ? "" : words.next("entry"));
    return player.name() + " travels to " + map.id() + ".";
  }
}
