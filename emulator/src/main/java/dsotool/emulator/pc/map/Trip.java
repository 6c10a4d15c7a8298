package dsotool.emulator.pc.map;

import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.travel.Travel;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.pc.command.travel.UseTravelItem;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Where a player has asked to go. An empty {@code entry} is the map's usual one. */
record Trip(String map, String entry) {
  /** Added to an exit's own range, since ours is not the position that the client clicked from. */
  private static final double EXIT_SLACK = 6;

  static boolean isAskedBy(Command command) {
    return command instanceof UnlockMap
        || command instanceof Travel
        || command instanceof UseTravelItem;
  }

  /** Empty if the player may not go there from here. */
  static Optional<Trip> grant(Command command, Player player, GameMap here, Atlas atlas) {
    if (!player.isAlive()) {
      return Optional.empty();
    }
    if (command instanceof UnlockMap click) {
      return exitFor(click, player, here)
          .flatMap(
              exit ->
                  atlas
                      .find(exit.destination())
                      .map(known -> new Trip(known.id(), exit.entryName())));
    }
    if (command instanceof Travel choice) {
      return toTravelTarget(atlas.find(choice.map()), choice.entry());
    }
    return command instanceof UseTravelItem use && player.inventory().find(use.item()).isPresent()
        ? toTravelTarget(atlas.find(use.map()), "")
        : Optional.empty();
  }

  private static Optional<Trip> toTravelTarget(Optional<MapInfo> map, String entry) {
    return map.filter(known -> known.travelBit().isPresent())
        .map(known -> new Trip(known.id(), entry));
  }

  /** What the three strings hold is not known for sure, so any that names a near exit will do. */
  private static Optional<GameMap.Exit> exitFor(UnlockMap click, Player player, GameMap here) {
    List<String> words = List.of(click.map(), click.exitUrl(), click.exitId());
    ToDoubleFunction<GameMap.Exit> distance =
        exit -> player.position().distanceTo(exit.placement().position());
    return here.exits().stream()
        .filter(exit -> distance.applyAsDouble(exit) <= exit.range() + EXIT_SLACK)
        .filter(
            exit ->
                words.contains(exit.name())
                    || words.contains(exit.destination())
                    || words.contains(exit.id()))
        .min(Comparator.comparingDouble(distance));
  }
}
