package dsotool.captures.pc;

import dsotool.protocol.Side;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells RakNet from other UDP traffic, and its server from its client. */
public final class RakDetector {
  private static final Set<Integer> CLIENT_OFFLINE = Set.of(0x01, 0x02, 0x05, 0x07);
  private static final Set<Integer> CLIENT_MESSAGES = Set.of(0x09, 0x13, 0x8A, 0x8B, 0x8D);
  private static final Set<Integer> SERVER_MESSAGES = Set.of(0x10, 0x82, 0x84, 0x85, 0x86, 0x88);

  private RakDetector() {}

  /** The payload as a packet, if it is a sound one to its last byte. */
  public static Optional<Packet> parse(Bits payload) {
    BitReader in = new BitReader(payload);
    try {
      Packet packet = Packet.layoutFor(payload.firstByte()).read(in);
      return in.remaining() == 0 && isSound(packet) ? Optional.of(packet) : Optional.empty();
    } catch (MalformedException other) {
      return Optional.empty();
    }
  }

  /** Empty for what both sides send: ACKs, pings, and the middle of a split message. */
  public static Optional<Side> sender(Packet packet, int firstByte) {
    if (packet instanceof Offline) {
      return Optional.of(CLIENT_OFFLINE.contains(firstByte) ? Side.CLIENT : Side.SERVER);
    }
    if (packet instanceof Datagram datagram) {
      for (Frame frame : datagram.frames()) {
        int id =
            frame.split() == null || frame.split().index() == 0 ? frame.payload().firstByte() : -1;
        if (CLIENT_MESSAGES.contains(id) || SERVER_MESSAGES.contains(id)) {
          return Optional.of(CLIENT_MESSAGES.contains(id) ? Side.CLIENT : Side.SERVER);
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isSound(Packet packet) {
    if (packet instanceof Datagram datagram) {
      List<Frame> frames = datagram.frames();
      int count = frames.size();
      for (int i = 0; i < count; i++) {
        if (!frames.get(i).isValid()) {
          return false;
        }
      }
      return count > 0;
    }
    return !(packet instanceof Receipt receipt) || !receipt.ranges().isEmpty();
  }
}
