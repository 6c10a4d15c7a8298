package dsotool.emulator.pc.map;

import dsotool.db.map.Point;
import dsotool.emulator.pc.view.Encoder;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.protocol.pc.message.MessageCodec;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A running map, with its host and the encoders that its clients share. */
final class HostedMap {
  private final MapInstance instance;
  private final InstanceHost host;
  private final Map<MessageCodec, Encoder> encoders = new HashMap<>();

  HostedMap(MapInstance instance, InstanceHost host) {
    this.instance = instance;
    this.host = host;
  }

  /** Use it on its host's loop alone. */
  MapInstance instance() {
    return instance;
  }

  InstanceHost host() {
    return host;
  }

  /** An origin that is inferred from one client holds for that client alone. */
  Encoder encoderFor(MessageCodec codec) {
    Optional<Point> origin = instance.definition().origin();
    return origin.isPresent()
        ? encoders.computeIfAbsent(codec, unused -> new Encoder(codec, origin))
        : new Encoder(codec, origin);
  }
}
