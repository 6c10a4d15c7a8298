package dsotool.emulator.pc.view;

import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.ActorIds;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.BatchBuilder;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Encodes for the clients on one map that share a build and an origin. Most of what they are told
 * is the same for all, and is encoded once.
 */
public final class Encoder {
  private record Variant(int variant, Bits bits) {}

  private final MessageCodec codec;
  private final MoveFrame frame;

  // Subscribers are told one after another, so only the latest news is worth keeping.
  private final List<Variant> variants = new ArrayList<>();
  private @Nullable Actor newsAbout;
  private int newsNumber;

  // By actor slot.
  private Bits[] moves = new Bits[0];

  /** The actor, and its count of moves, that each of those was made for. */
  private long[] movesMadeFor = new long[0];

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

  Bits encode(Addressed command) {
    return BatchBuilder.entry(codec, command);
  }

  boolean canWrite(Command command) {
    return codec.canWrite(command);
  }

  /**
   * The news that an actor's subscribers are being told. Clients that differ name other variants.
   */
  Bits news(Actor about, int variant, Supplier<Addressed> command) {
    if (about != newsAbout || about.newsNumber() != newsNumber) {
      newsAbout = about;
      newsNumber = about.newsNumber();
      variants.clear();
    }
    for (int i = 0; i < variants.size(); i++) {
      if (variants.get(i).variant == variant) {
        return variants.get(i).bits;
      }
    }
    Bits bits = encode(command.get());
    variants.add(new Variant(variant, bits));
    return bits;
  }

  /** An actor's latest Move, at the end of a tick. Clients that hear it later get the same bits. */
  Bits finalMove(Actor actor, int id, int tick) {
    int slot = ActorIds.slotOf(id);
    if (slot >= moves.length) {
      moves = Arrays.copyOf(moves, 2 * slot);
      movesMadeFor = Arrays.copyOf(movesMadeFor, 2 * slot);
    }
    long latest = (long) id << Integer.SIZE | Integer.toUnsignedLong(actor.map().movesOf(id));
    if (moves[slot] == null || movesMadeFor[slot] != latest) {
      moves[slot] = encode(Addressed.about(id, frame.toWire(actor, tick)));
      movesMadeFor[slot] = latest;
    }
    return moves[slot];
  }
}
