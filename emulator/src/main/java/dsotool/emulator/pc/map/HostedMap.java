package dsotool.emulator.pc.map;

import dsotool.emulator.pc.view.Encoder;
import java.util.HashMap;
import java.util.Map;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.protocol.pc.message.MessageCodec;
import java.util.Optional;
import dsotool.db.map.Point;

/** A running map, with the encoders that its clients share. */
final class HostedMap {
  private final MapInstance instance;
  private final Map<MessageCodec, Encoder> encoders = new HashMap<>();

  HostedMap(MapInstance instance) {
    this.instance = instance;
  }

  MapInstance instance() {
    return instance;
  }

  /** An origin that is inferred from one client holds for that client alone. */
  Encoder encoderFor(MessageCodec codec) {
    Optional<Point> origin = instance.map().origin();
    return origin.isPresent() ? encoders.computeIfAbsent(codec, unused -> new Encoder(codec, origin)) : new Encoder(codec, origin);
  }
}
