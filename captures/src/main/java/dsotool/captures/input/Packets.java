package dsotool.captures.input;

import dsotool.captures.CaptureException;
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

  /** A packet that was cut to less than this can be one of the games'. */
  private static final int LARGEST_GAME_PACKET = 1292;

  private static final long MAX_SKIPPED_BYTES = 64 << 20;
  private static final int UDP = 17;

  private static final int TCP = 6;
  private static final int IPV6_FRAGMENT = 44;
  private static final Set<Integer> IPV6_OPTIONS = Set.of(0, 43, 60);

  private final String name;
  private final Consumer<Damage> damage;
  private final IpFragments fragments;
  private final UdpFlows udp;
  private final TcpFlows tcp;
  private long frame;
  private long timeMicros;

  private long packets;
  private long segments;

  Packets(String name, Consumer<Numbered> payloads, Consumer<Damage> damage) {
    this.name = name;
    this.damage = damage;
    fragments = new IpFragments(damage);
    udp = new UdpFlows(payloads);
    tcp = new TcpFlows(payloads, damage);
  }

  /** Tells whether a record starts where the file now stands. */
  interface RecordTest {
    boolean passes() throws IOException;
  }

  /** Goes on a byte at a time to the next record, and notes what was skipped. */
  void skipDamage(Window in, RecordTest next) throws IOException {
    String place = in.place();
    long skipped = 0;
    do {
      in.advance(1);
      if (++skipped > MAX_SKIPPED_BYTES) {
        throw new CaptureException(
            name
                + " has no sound record in the 64 MiB from "
                + place
                + " on. Copy or capture it again.");
      }
    } while (in.has(1) && !next.passes());
    damage.accept(
        new Damage(
            place,
            in.has(1)
                ? "a record is damaged; reading goes on at " + in.place()
                : "the last record is cut short or damaged"));
  }

  /** For a file that numbers its packets itself. 0 leaves the count as it is. */
  void numberNext(long number) {
    frame = number > 0 ? number - 1 : frame;
  }

  /** Counts a packet that cannot be read, so that frame numbers stay Wireshark's. */
  void skip() {
    frame++;
  }

  void accept(LinkType link, long micros, Span packet) {
    frame++;
    packets++;
    timeMicros = micros;
    Segment segment;
    try {
      int offset = link.ipOffset(packet);
      if (offset == LinkType.NOT_IP) {
        return;
      }
      Span ip = packet.slice(offset, packet.length());

      segment = unwrap(ip);
    } catch (IndexOutOfBoundsException cutShort) {
      damage.accept(Damage.inFrame(frame, "it ends inside its headers"));
      return;
    }
    if (segment != null) {
      segments++;
      if (segment.protocol() == Protocol.UDP) {
        udp.accept(segment);
      } else {
        tcp.accept(segment);
      }
    }
  }

  /** Hears of a packet that was longer on the wire than it is in the file. */
  void cutTo(int length) {
    if (length < LARGEST_GAME_PACKET) {
      damage.accept(
          new Damage(
              "frame " + (frame + 1),
              "its packets were cut to a snap length of "
                  + length
                  + " bytes. Capture again with whole packets (tcpdump -s 0)",
              /* explainsTheRest= */ true));
    }
  }

  void finish() {
    if (packets > 0 && segments == 0) {
      throw new CaptureException(
          name
              + " has "
              + packets
              + " packets, but no UDP or TCP can be found in any. They are of other protocols, or"
              + " are cut short, or the file's link type is wrong.");
    }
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
          Protocol.UDP, hop, 0, 0, 0, body.bits(8, Math.min(body.u16(4), body.length())));
    }
    int headerBytes = (body.u8(12) >> 4) * 4;
    return new Segment(
        Protocol.TCP,
        hop,
        body.i32(4),
        body.i32(8),
        body.u8(13),
        body.bits(headerBytes, body.length()));
  }
}
