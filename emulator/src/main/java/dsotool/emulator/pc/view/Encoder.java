package dsotool.emulator.pc.view;

import java.util.HashMap;
import java.util.Map;

import dsotool.emulator.pc.world.Actor;
import dsotool.protocol.pc.command.Addressed;
import java.util.Arrays;
import dsotool.protocol.pc.message.BatchBuilder;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import dsotool.db.map.Point;

/**
 * Encodes for the clients on one map that share a build and an origin. Most of what they are told
 * is the same for all, and is encoded once.
 */
public final class Encoder {
  private final MessageCodec codec;
  private final MoveFrame frame;

  private record Encoded(Addressed command, Bits bits) {}

/** The last command of each kind. */
private final Map<Class<?>, Encoded> latest = new HashMap<>();

  // By actor slot.
  private Bits[] moves = new Bits[0];
  private int[] moveTicks = new int[0];

  /** Without an origin, it will be inferred from one client, and this is that client's alone. */
  public Encoder(MessageCodec codec, Optional<Point> origin) {
    this.codec = codec;
    frame = new MoveFrame(origin);
  }

  ClientBuild build() {
    return codec.build();
  }

  MoveFrame frame() {
    return frame;
  }

  /** Watchers are told one after another, so only the latest commands are worth keeping. */
  Bits encode(Addressed command) {
    Encoded known = latest.get(command.command().getClass());
    if (known == null || !known.command.equals(command)) {
      known = new Encoded(command, BatchBuilder.entry(codec, command));
      latest.put(command.command().getClass(), known);
    }
    return known.bits;
  }

  /** Where an actor is at the end of a tick. */
  Bits finalMove(Actor actor, int id, int tick) {
    int slot = id & 0xFFFF;
    if (slot >= moves.length) {
      moves = Arrays.copyOf(moves, 2 * slot);
      moveTicks = Arrays.copyOf(moveTicks, 2 * slot);
    }
    if (moves[slot] == null || moveTicks[slot] != tick) {
      moves[slot] = BatchBuilder.entry(codec, Addressed.about(id, frame.toWire(actor, tick)));
      moveTicks[slot] = tick;
    }
    return moves[slot];
  }
}
