package dsotool.captures.convert;

import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.raknet.stream.Serial;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.List;

/** One direction of a RakNet connection, numbered anew so that what is left out leaves no hole. */
final class Reframer {
  private static final int FRAGMENT_BYTES = 1200;
  private static final int MAX_FRAGMENTS = 4096;

  private long datagrams;
  private long reliable;
  private long ordered;
  private int splits;

  /** The UDP payloads that carry a message. */
  List<Bits> frame(Bits message, boolean isOrdered) {
    int pieceBytes = Math.max(FRAGMENT_BYTES, (message.byteCount() - 1) / MAX_FRAGMENTS + 1);
    int count = (message.byteCount() - 1) / pieceBytes + 1;
    int index = isOrdered ? Serial.toWire(ordered++) : 0;
    int splitId = count == 1 ? 0 : splits++ & 0xFFFF;
    BitReader rest = new BitReader(message);
    List<Bits> payloads = new ArrayList<>();
    for (int piece = 0; piece < count; piece++) {
      Frame frame =
          new Frame(
              isOrdered ? Reliability.RELIABLE_ORDERED : Reliability.RELIABLE,
              Serial.toWire(reliable++),
              0,
              index,
              0,
              count == 1 ? null : new Frame.Split(count, splitId, piece),
              rest.readBits(Math.min(rest.remaining(), pieceBytes * Byte.SIZE)));
      payloads.add(
          Bits.of(
              new Datagram(Datagram.USUAL_FLAGS, Serial.toWire(datagrams++), List.of(frame))
                  .toBytes()));
    }
    return payloads;
  }
}
