package dsotool.protocol.raknet.packet;

import dsotool.protocol.wire.Layout;

/** One UDP payload. */
public sealed interface Packet permits Offline, Receipt, Datagram {
  /** What IP and UDP add to a payload; an MTU includes it. */
  int UDP_OVERHEAD = 28;

  /** The layout of a payload that starts with this byte. */
  static Layout<? extends Packet> layoutFor(int firstByte) {
    if ((firstByte & 0x80) == 0) {
      return Offline.LAYOUT;
    }
    return (firstByte & 0x60) != 0 ? Receipt.LAYOUT : Datagram.LAYOUT;
  }

  static boolean isOffline(byte[] payload) {
    return payload.length == 0 || payload[0] >= 0;
  }
}
