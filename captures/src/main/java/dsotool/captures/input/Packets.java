package dsotool.captures.input;

import dsotool.captures.Protocol;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Numbered;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes link-layer packets apart, down to what UDP and TCP carried. */
final class Packets {
  /** The largest snapshot length that libpcap allows. */
  static final int MAX_BYTES = 262_144;

  private static final int TCP = 6;
  private static final int UDP = 17;
  private static final int IPV6_FRAGMENT = 44;
  private static final Set<Integer> IPV6_OPTIONS = Set.of(0, 43, 60);

  private final Consumer<Damage> damage;
  private final IpFragments fragments;
  private final UdpFlows udp;
  private final TcpFlows tcp;
  private long frame;
  private long timeMicros;

  Packets(Consumer<Numbered> payloads, Consumer<Damage> damage) {
    this.damage = damage;
    fragments = new IpFragments(damage);
    udp = new UdpFlows(payloads);
    tcp = new TcpFlows(payloads, damage);
  }

  /** The note for the bytes from {@code place} up to where the file now stands. */
  static Damage skipped(String place, Window in) throws IOException {
    return new Damage(
        place,
        in.has(1)
            ? "a record is damaged; reading goes on at " + in.place()
            : "the last record is cut short or damaged");
  }

  /** Counts a packet that cannot be read, so that frame numbers stay Wireshark's. */
  void skip() {
    frame++;
  }

  void accept(LinkType link, long micros, ByteBuffer packet) {
    frame++;
    timeMicros = micros;
    Segment segment;
    try {
      segment = unwrap(link, packet);
    } catch (IndexOutOfBoundsException cutShort) {
      damage.accept(Damage.inFrame(frame, "it ends inside its headers"));
      return;
    }
    if (segment != null && segment.protocol() == Protocol.UDP) {
      udp.accept(segment);
    } else if (segment != null) {
      tcp.accept(segment);
    }
  }

  void finish() {
    fragments.finish();
    udp.finish();
    tcp.finish();
  }

  private @Nullable Segment unwrap(LinkType link, ByteBuffer packet) {
    int offset = link.ipOffset(packet);
    if (offset == LinkType.NOT_IP) {
      return null;
    }
    ByteBuffer ip = packet.slice(offset, packet.limit() - offset);
    return switch (ip.get(0) >> 4) {
      case 4 -> ipv4(ip);
      case 6 -> ipv6(ip);
      default -> null;
    };
  }

  private @Nullable Segment ipv4(ByteBuffer ip) {
    int headerBytes = (ip.get(0) & 0xF) * 4;
    // A card that cuts segments up by itself leaves the length at 0.
    int end = u16(ip, 2) == 0 ? ip.limit() : Math.min(u16(ip, 2), ip.limit());
    Hop hop = new Hop(frame, timeMicros, Endpoint.v4(ip.getInt(12)), Endpoint.v4(ip.getInt(16)));
    int protocol = ip.get(9) & 0xFF;
    ByteBuffer body = ip.slice(headerBytes, end - headerBytes);
    boolean more = (u16(ip, 6) & 0x2000) != 0;
    int position = (u16(ip, 6) & 0x1FFF) * 8;
    if (more || position > 0) {
      body = fragments.add(hop, protocol << 16 | u16(ip, 4), position, more, body);
    }
    return body == null ? null : transport(hop, protocol, body);
  }

  private @Nullable Segment ipv6(ByteBuffer ip) {
    Hop hop = new Hop(frame, timeMicros, Endpoint.v6(ip, 8), Endpoint.v6(ip, 24));
    int end = u16(ip, 4) == 0 ? ip.limit() : Math.min(40 + u16(ip, 4), ip.limit());
    int protocol = ip.get(6) & 0xFF;
    ByteBuffer body = ip.slice(40, end - 40);
    while (body != null && (protocol == IPV6_FRAGMENT || IPV6_OPTIONS.contains(protocol))) {
      ByteBuffer header = body;
      int headerBytes = protocol == IPV6_FRAGMENT ? 8 : 8 + (header.get(1) & 0xFF) * 8;
      body = header.slice(headerBytes, header.limit() - headerBytes);
      if (protocol == IPV6_FRAGMENT) {
        body =
            fragments.add(
                hop, header.getInt(4), u16(header, 2) & ~7, (u16(header, 2) & 1) != 0, body);
      }
      protocol = header.get(0) & 0xFF;
    }
    return body == null ? null : transport(hop, protocol, body);
  }

  private static @Nullable Segment transport(Hop hosts, int protocol, ByteBuffer body) {
    if (protocol != UDP && protocol != TCP) {
      return null;
    }
    Hop hop =
        new Hop(
            hosts.frame(),
            hosts.timeMicros(),
            hosts.source().at(u16(body, 0)),
            hosts.target().at(u16(body, 2)));
    if (protocol == UDP) {
      return new Segment(
          Protocol.UDP, hop, 0, 0, bits(body, 8, Math.min(u16(body, 4), body.limit())));
    }
    int headerBytes = (body.get(12) >> 4 & 0xF) * 4;
    return new Segment(
        Protocol.TCP, hop, body.getInt(4), body.get(13), bits(body, headerBytes, body.limit()));
  }

  private static Bits bits(ByteBuffer buffer, int start, int end) {
    byte[] copy = new byte[Math.max(0, end - start)];
    buffer.get(start, copy);
    return Bits.of(copy);
  }

  private static int u16(ByteBuffer buffer, int offset) {
    return buffer.getShort(offset) & 0xFFFF;
  }
}
