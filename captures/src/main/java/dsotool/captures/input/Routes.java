package dsotool.captures.input;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for the usual packet: a whole IPv4 datagram that goes the way of a recent one. It
 * gets that one's label, with no look among all the {@link UdpFlows}.
 */
final class Routes {
  private static final int SLOT_BITS = 8;
  private static final int IP_HEADER_BYTES = 20;
  private static final int HEADER_BYTES = IP_HEADER_BYTES + 8;
  private static final int IPV4_WITHOUT_OPTIONS = 0x45;

  /** In the word that starts at the flags: all that marks a fragment, and the protocol. */
  private static final int FRAGMENT_AND_PROTOCOL = 0x3FFF_00FF;

  /** One direction of a flow. Both numbers are as on the wire, the source's half first. */
  private record Route(long hosts, int ports, String connection, int serverPort, Side from) {}

  private final @Nullable Route[] slots = new Route[1 << SLOT_BITS];

  /** Null for a packet that must go the long way. Its IP header starts at {@code ip}. */
  @Nullable Payload label(long timeMicros, Span packet, int ip) {
    if (ip + HEADER_BYTES > packet.length()
        || packet.u8(ip) != IPV4_WITHOUT_OPTIONS
        || (packet.i32(ip + 6) & FRAGMENT_AND_PROTOCOL) != Packets.UDP) {
      return null;
    }

    int length = packet.u16(ip + 2);
    boolean isWhole =
        length >= HEADER_BYTES
            && ip + length <= packet.length()
            && length == IP_HEADER_BYTES + packet.u16(ip + IP_HEADER_BYTES + 4);
    long hosts = packet.i64(ip + 12);
    int ports = packet.i32(ip + IP_HEADER_BYTES);
    Route route = slots[slotOf(hosts, ports)];
    if (!isWhole || route == null || route.hosts != hosts || route.ports != ports) {
      return null;
    }

    Bits bytes = packet.bits(ip + HEADER_BYTES, ip + length);
    return new Payload(
        timeMicros, Protocol.UDP, route.connection, route.serverPort, route.from, bytes);
  }

  /** It takes the place of whichever route had its slot. */
  void remember(Hop hop, Payload labelled) {
    if (hop.source().isV4() && hop.target().isV4()) {
      long hosts = hop.source().low() << 32 | (hop.target().low() & 0xFFFF_FFFFL);
      int ports = hop.source().port() << 16 | hop.target().port();
      slots[slotOf(hosts, ports)] =
          new Route(hosts, ports, labelled.connection(), labelled.serverPort(), labelled.from());
    }
  }

  private static int slotOf(long hosts, int ports) {
    return (int) (((hosts + ports) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
  }
}
