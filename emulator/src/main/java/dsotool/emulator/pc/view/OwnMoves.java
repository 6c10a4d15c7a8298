package dsotool.emulator.pc.view;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.actor.ForceTransform;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.WireUnits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers the Moves of one client about its own player. */
final class OwnMoves {
  /** A client that is held sends a Move on every frame, and needs telling only now and then. */
  private static final int CORRECTION_TICKS = 5;

  private final MapInstance instance;
  private final Outgoing out;
  private final MoveFrame frame;
  private final Player player;
  private @Nullable Move accepted;
  private Point acceptedAt;
  private int nextCorrection;

  OwnMoves(MapInstance instance, Outgoing out, MoveFrame frame, Player player) {
    this.instance = instance;
    this.out = out;
    this.frame = frame;
    this.player = player;
    acceptedAt = player.position();
  }

  void receive(Move move) {
    Spot to = new Spot(frame.toWorld(move, player.position()), WireUnits.radians(move.facing()));
    boolean stands = move.speed() == 0 && to.position().distanceTo(player.position()) < 0.1;
    if (instance.move(
            player, to, WireUnits.radians(move.heading()), move.speed() / (float) Move.NORMAL_SPEED)
        || stands) {
      accepted = move;
      acceptedAt = player.position();
    } else if (instance.tick() >= nextCorrection) {
      // The client walks on if its Move is merely dropped.
      nextCorrection = instance.tick() + CORRECTION_TICKS;
      accepted = null;
      out.about(player.id(), frame.toWire(player, instance.tick()));
      out.about(
          player.id(), new ForceTransform(ActorCommands.vec(player.position()), player.facing()));
    }
  }

  /** The latest Move, unchanged, unless the player has been put elsewhere since. */
  Optional<Message> takeEcho() {
    Move move = accepted;
    accepted = null;
    return move == null || !acceptedAt.equals(player.position()) || !out.canWrite(move)
        ? Optional.empty()
        : Optional.of(new Message.Single(Addressed.about(player.id(), move)));
  }
}
