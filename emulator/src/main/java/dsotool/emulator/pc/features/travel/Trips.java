package dsotool.emulator.pc.features.travel;

import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapAccess;
import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.VisitedMaps;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides whether a player may go where it has asked to. */
final class Trips {
  /** Added to an exit's own range, since ours is not the position that the client clicked from. */
  private static final double EXIT_SLACK = 6;

  private Trips() {}

  static void toTravelPoint(Player player, String accessId) {
    Atlas atlas = player.map().data().maps();
    atlas
        .resolve(accessId)
        .filter(access -> player.isAlive() && atlas.isTravelTarget(access.map()))
        .filter(player.get(VisitedMaps.KEY)::mayTravelTo)
        .ifPresent(access -> player.travelTo(access, GameMap.TRAVEL_POINT));
  }

  /** The player may choose another difficulty of the exit's map, but no other map. */
  static void throughExit(Player player, String chosen, String exitUrl, String exitName) {
    Atlas atlas = player.map().data().maps();
    exitFor(player, exitUrl, exitName)
        .filter(exit -> player.isAlive())
        .ifPresent(
            exit ->
                atlas
                    .resolve(exit.destination())
                    .map(
                        own ->
                            atlas
                                .resolve(chosen)
                                .filter(
                                    access -> access.map().equals(own.map()) && !access.equals(own))
                                .orElseGet(() -> keepingDifficulty(player, own)))
                    .ifPresent(access -> player.travelTo(access, exit.entryName())));
  }

  /**
   * An exit that names no difficulty keeps the present one, if the next map has that. It is a
   * guess.
   */
  private static MapAccess keepingDifficulty(Player player, MapAccess next) {
    int present = player.map().definition().access().difficulty();
    return next.difficulty() > 0 || present == 0
        ? next
        : player.map().data().maps().atDifficulty(next.map(), present).orElse(next);
  }

  /** Only the name is sure to tell the exit: a shared one has the current map for its URL. */
  private static Optional<GameMap.Exit> exitFor(Player player, String url, String name) {
    Point from = player.position();
    List<GameMap.Exit> near =
        player.map().definition().exits().stream()
            .filter(
                exit ->
                    exit.active() && from.distanceTo(exit.position()) <= exit.range() + EXIT_SLACK)
            .sorted(
                Comparator.comparing((GameMap.Exit exit) -> !exit.destination().equals(url))
                    .thenComparingDouble(exit -> from.distanceTo(exit.position())))
            .toList();
    return Stream.<Predicate<GameMap.Exit>>of(
            exit -> exit.name().equals(name),
            exit -> exit.id().equals(name),
            exit -> exit.destination().equals(url))
        .flatMap(matches -> near.stream().filter(matches))
        .findFirst();
  }
}
