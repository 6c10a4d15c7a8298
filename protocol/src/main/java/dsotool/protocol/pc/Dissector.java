package dsotool.protocol.pc;

import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The field-by-field view of what one side sent, from the same layouts that the server uses. */
public final class Dissector {
  private final MessageCodec codec;

  public Dissector(MessageCodec codec) {
    this.codec = codec.withoutRecords();
  }

  /** A whole message, RakNet's own or the game's. */
  public Dissection message(Bits bits) {
    return Control.LAYOUT.has(bits.firstByte())
        ? Dissection.of(Control.LAYOUT, bits)
        : Dissection.of(codec, bits);
  }

  /** A UDP payload, with the message of each unsplit frame in place of its bytes. */
  public Dissection datagram(Bits payload) {
    Dissection outer = Dissection.of(Packet.layoutFor(payload.firstByte()), payload);
    List<Dissection> parts = new ArrayList<>(List.of(outer));
    Field root =
        replace(
            outer.root(),
            "frames",
            frames ->
                frames.withChildren(
                    frames.children().stream().map(frame -> open(frame, parts)).toList()));

    String problem =
        parts.stream().map(Dissection::problem).filter(Objects::nonNull).findFirst().orElse(null);
    return new Dissection(root, problem, parts.stream().allMatch(Dissection::roundTrip));
  }

  private Field open(Field frame, List<Dissection> parts) {
    if (frame.child("split").isPresent()) {
      return frame;
    }
    return replace(
        frame,
        "payload",
        payload -> {
          if (!(payload.value() instanceof Bits bits)) {
            return payload;
          }
          Dissection inner = message(bits);
          parts.add(inner);
          return new Field(
              "message",
              payload.offset(),
              bits.length(),
              Shape.RECORD,
              Privacy.PUBLIC,
              null,
              inner.root().shifted(payload.offset()).children());
        });
  }

  private static Field replace(Field parent, String name, UnaryOperator<Field> change) {
    return parent.withChildren(
        parent.children().stream()
            .map(child -> child.name().equals(name) ? change.apply(child) : child)
            .toList());
  }
}
