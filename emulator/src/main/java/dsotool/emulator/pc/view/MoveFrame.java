package dsotool.emulator.pc.view;

import static java.util.Objects.requireNonNull;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.value.WireUnits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One client's frame for Move commands, whose positions count from the map's origin. */
final class MoveFrame {
  /** What the client puts in every Move of its own. */
  private static final int PLAYER_MOVE_TICKS = 20;

  private @Nullable Point origin;

  MoveFrame(Optional<Point> origin) {
    this.origin = origin.orElse(null);
  }

  boolean isKnown() {
    return origin != null;
  }

  /** Without the map's file, a first Move is taken to be from where we put the player: a guess. */
  Point toWorld(Move move, Point lastKnown) {
    if (origin == null) {
      origin =
          new Point(
              WireUnits.world(-move.x(), lastKnown.x()),
              WireUnits.world(-move.y(), lastKnown.y()),
              WireUnits.world(-move.z(), lastKnown.z()));
    }
    return new Point(
        WireUnits.world(move.x(), origin.x()),
        WireUnits.world(move.y(), origin.y()),
        WireUnits.world(move.z(), origin.z()));
  }

  Move toWire(Actor actor, int tick) {
    Point zero = requireNonNull(origin);
    Point at = actor.position();
    int speed = Math.min(0xFF, Math.round(actor.pace() * Move.NORMAL_SPEED));
    int holds = actor instanceof Player ? PLAYER_MOVE_TICKS : MapInstance.CREATURE_STEP_TICKS;
    return new Move(
        WireUnits.coordinate(at.x(), zero.x()),
        WireUnits.coordinate(at.y(), zero.y()),
        WireUnits.coordinate(at.z(), zero.z()),
        speed,
        speed == 0 ? 0 : WireUnits.angleByte(actor.travelHeading()),
        WireUnits.angleByte(actor.facing()),
        tick,
        speed == 0 ? 0 : holds);
  }
}
