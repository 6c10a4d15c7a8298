package dsotool.emulator.pc.map;

import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.travel.Travel;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.pc.command.travel.UseTravelItem;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where a player has asked to go. An empty {@code entry} is the map's usual one. */
record Trip(MapAccess destination, String entry) {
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
      return exitFor(click, player.position(), here)
          .flatMap(exit -> through(exit, click.map(), atlas));
    }
    if (command instanceof Travel choice) {
      return toTravelPoint(choice.map(), atlas);
    }
    return command instanceof UseTravelItem use && player.inventory().find(use.item()).isPresent()
        ? toTravelPoint(use.map(), atlas)
        : Optional.empty();
  }

  private static Optional<Trip> toTravelPoint(String accessId, Atlas atlas) {
    return atlas
        .resolve(accessId)
        .filter(access -> atlas.isTravelTarget(access.map()))
        .map(access -> new Trip(access, GameMap.TRAVEL_POINT));
  }

  /** The player may choose another difficulty of the exit's map, but no other map. */
  private static Optional<Trip> through(GameMap.Exit exit, String chosen, Atlas atlas) {
    return atlas
        .resolve(exit.destination())
        .map(
            own ->
                atlas.resolve(chosen).filter(access -> access.map().equals(own.map())).orElse(own))
        .map(access -> new Trip(access, exit.entryName()));
  }

  /**
   * Only the third string is sure to name the exit: a shared one has the current map in the others.
   */
  private static Optional<GameMap.Exit> exitFor(UnlockMap click, Point from, GameMap here) {
    List<GameMap.Exit> near =
        here.exits().stream()
            .filter(
                exit ->
                    exit.active() && from.distanceTo(exit.position()) <= exit.range() + EXIT_SLACK)
            .sorted(
                Comparator.comparing(
                        (GameMap.Exit exit) -> !exit.destination().equals(click.exitUrl()))
                    .thenComparingDouble(exit -> from.distanceTo(exit.position())))
            .toList();
    return Stream.<Predicate<GameMap.Exit>>of(
            exit -> exit.name().equals(click.exitId()),
            exit -> exit.id().equals(click.exitId()),
            exit -> exit.destination().equals(click.exitUrl()))
        .flatMap(matches -> near.stream().filter(matches))
        .findFirst();
  }
}
