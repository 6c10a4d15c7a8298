package dsotool.emulator.pc.world;

import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import dsotool.protocol.pc.value.Ticks;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Says whether a player can have got to where its client says that it is. Time earns distance, and
 * each Move spends the length of its way. All the numbers are guesses that favour the player.
 */
final class MoveCheck {
  /** A link can stall for as long as RakNet's timeout, and then deliver every Move at once. */
  private static final double SAVED_SECONDS = 12;

  private static final double FIRST_SECONDS = 2;
  private static final double SPEED_SLACK = 1.3;
  private static final double BESIDE_THE_MESH = 1.5;
  private static final double USUAL_RUN_SPEED = 5;

  private final Player player;
  private double allowance;
  private int lastTick;

  /** A client hears late that a mount has gone, so the highest speed of late counts. */
  private double speedFactor = 1;

  private int speedHoldsUntil;
  private int leapsUntil;

  MoveCheck(Player player) {
    this.player = player;
    lastTick = player.map().tick() - Ticks.ofSeconds(FIRST_SECONDS);
  }

  /** The client plays a charge or a jump before we do, and a jump may cross a gap. */
  void allowLeap(double range) {
    allowance += range;
    leapsUntil = player.map().tick() + Ticks.ofSeconds(FIRST_SECONDS);
  }

  /** Without a mesh only the client knows the ground, so its word is taken. */
  boolean admits(Point to) {
    Terrain terrain = player.map().terrain();
    if (terrain instanceof Terrain.Open) {
      return true;
    }
    earn();
    Point from = player.position;
    double length = from.distanceTo(to);
    if (length > allowance || terrain.snap(to, BESIDE_THE_MESH).isEmpty()) {
      return false;
    }
    if (lastTick >= leapsUntil || !terrain.connects(from, to)) {
      List<Point> route = terrain.route(from, to, allowance);
      if (route.isEmpty()) {
        return false;
      }
      length = route.size() == 1 ? length : lengthOf(from, route);
    }
    allowance -= length;
    return true;
  }

  private void earn() {
    int tick = player.map().tick();
    if (player.speedFactor() >= speedFactor || tick >= speedHoldsUntil) {
      speedFactor = Math.max(1, player.speedFactor());
      speedHoldsUntil = tick + Ticks.ofSeconds(SAVED_SECONDS);
    }
    double stated = player.playerClass().body().runSpeed();
    double speed = (stated > 0 ? stated : USUAL_RUN_SPEED) * speedFactor * SPEED_SLACK;
    allowance =
        Math.min(SAVED_SECONDS * speed, allowance + speed * (tick - lastTick) / Ticks.PER_SECOND);
    lastTick = tick;
  }

  private static double lengthOf(Point from, List<Point> route) {
    return IntStream.range(0, route.size())
        .mapToDouble(i -> route.get(i).distanceTo(i == 0 ? from : route.get(i - 1)))
        .sum();
  }
}
