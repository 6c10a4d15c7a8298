package dsotool.emulator.pc.view;

import dsotool.emulator.pc.world.Actor;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.BatchBuilder;
import dsotool.protocol.wire.Bits;
import java.util.Optional;
import java.util.function.Supplier;

/** The commands that one client gets with the next tick. */
final class Outgoing {
  private final Encoder encoder;
  private final BatchBuilder batch = new BatchBuilder();

  Outgoing(Encoder encoder) {
    this.encoder = encoder;
  }

  void add(Addressed command) {
    batch.add(encoder.encode(command));
  }

  boolean canWrite(Command command) {
    return encoder.canWrite(command);
  }

  void about(int actor, Command command) {
    add(Addressed.about(actor, command));
  }

  void general(Command command) {
    add(Addressed.general(command));
  }

  void news(Actor about, int variant, Supplier<Addressed> command) {
    batch.add(encoder.news(about, variant, command));
  }

  void finalMove(Actor actor, int id, int tick) {
    batch.add(encoder.finalMove(actor, id, tick));
  }

  Optional<Bits> take() {
    return batch.take();
  }
}
