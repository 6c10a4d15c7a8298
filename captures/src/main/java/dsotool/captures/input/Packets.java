package dsotool.captures.input;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Numbered;
import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes link-layer packets apart, down to what UDP and TCP carried. */
final class Packets {
  /** The largest snapshot length that libpcap allows. */
  static final int MAX_BYTES = 262_144;

  static final int UDP = 17;

  private static final int TCP = 6;
  private static final int IPV6_FRAGMENT = 44;
  private static final Set<Integer> IPV6_OPTIONS = Set.of(0, 43, 60);

  private final Routes routes = new Routes();
  private final Consumer<Numbered> payloads;
  private final Consumer<Damage> damage;
  private final IpFragments fragments;
  private final UdpFlows udp;
  private final TcpFlows tcp;
  private long frame;
  private long timeMicros;

  Packets(Consumer<Numbered> payloads, Consumer<Damage> damage) {
    this.payloads = payloads;
    this.damage = damage;
    fragments = new IpFragments(damage);
    udp = new UdpFlows(routes, payloads);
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

  void accept(LinkType link, long micros, Span packet) {
    frame++;
    timeMicros = micros;
    Payload usual;
    Segment segment;
    try {
      int offset = link.ipOffset(packet);
      if (offset == LinkType.NOT_IP) {
        return;
      }
      usual = routes.label(micros, packet, offset);
      segment = usual == null ? unwrap(packet.slice(offset, packet.length())) : null;
    } catch (IndexOutOfBoundsException cutShort) {
      damage.accept(Damage.inFrame(frame, "it ends inside its headers"));
      return;
    }
    if (usual != null) {
      payloads.accept(new Numbered(frame, usual));
    } else if (segment != null && segment.protocol() == Protocol.UDP) {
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

  private @Nullable Segment unwrap(Span ip) {
    return switch (ip.u8(0) >> 4) {
      case 4 -> ipv4(ip);
      case 6 -> ipv6(ip);
      default -> null;
    };
  }

  private @Nullable Segment ipv4(Span ip) {
    // A card that cuts segments up by itself leaves the length at 0.
    int end = ip.u16(2) == 0 ? ip.length() : Math.min(ip.u16(2), ip.length());
    Hop hop = new Hop(frame, timeMicros, Endpoint.v4(ip.i32(12)), Endpoint.v4(ip.i32(16)));
    int protocol = ip.u8(9);
    Span body = ip.slice((ip.u8(0) & 0xF) * 4, end);
    boolean more = (ip.u16(6) & 0x2000) != 0;
    int position = (ip.u16(6) & 0x1FFF) * 8;
    if (more || position > 0) {
      body = fragments.add(hop, protocol << 16 | ip.u16(4), position, more, body);
    }
    return body == null ? null : transport(hop, protocol, body);
  }

  private @Nullable Segment ipv6(Span ip) {
    Hop hop = new Hop(frame, timeMicros, Endpoint.v6(ip, 8), Endpoint.v6(ip, 24));
    int end = ip.u16(4) == 0 ? ip.length() : Math.min(40 + ip.u16(4), ip.length());
    int protocol = ip.u8(6);
    Span body = ip.slice(40, end);
    while (body != null && (protocol == IPV6_FRAGMENT || IPV6_OPTIONS.contains(protocol))) {
      Span header = body;
      body = header.slice(protocol == IPV6_FRAGMENT ? 8 : 8 + header.u8(1) * 8, header.length());
      if (protocol == IPV6_FRAGMENT) {
        body =
            fragments.add(hop, header.i32(4), header.u16(2) & ~7, (header.u16(2) & 1) != 0, body);
      }
      protocol = header.u8(0);
    }
    return body == null ? null : transport(hop, protocol, body);
  }

  private static @Nullable Segment transport(Hop hosts, int protocol, Span body) {
    if (protocol != UDP && protocol != TCP) {
      return null;
    }
    Hop hop =
        new Hop(
            hosts.frame(),
            hosts.timeMicros(),
            hosts.source().at(body.u16(0)),
            hosts.target().at(body.u16(2)));
    if (protocol == UDP) {
      return new Segment(
          Protocol.UDP, hop, 0, 0, body.bits(8, Math.min(body.u16(4), body.length())));
    }
    int headerBytes = (body.u8(12) >> 4) * 4;
    return new Segment(
        Protocol.TCP, hop, body.i32(4), body.u8(13), body.bits(headerBytes, body.length()));
  }
}
