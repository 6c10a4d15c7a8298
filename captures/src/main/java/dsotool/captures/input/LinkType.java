package dsotool.captures.input;

import dsotool.captures.CaptureException;
import java.util.Optional;
import java.util.stream.Stream;

/** What lies in front of the IP header. */
enum LinkType {
  LOOPBACK,
  ETHERNET,
  RAW,
  LINUX_COOKED,
  LINUX_COOKED_2;

  static final int NOT_IP = -1;

  private static final int IPV4 = 0x0800;
  private static final int IPV6 = 0x86DD;
  private static final int PPPOE = 0x8864;

  /** By the number that tcpdump.org gives it. */
  static Optional<LinkType> of(int code) {
    return Optional.ofNullable(
        switch (code) {
          case 0, 108 -> LOOPBACK;
          case 1 -> ETHERNET;
          case 12, 14, 101, 228, 229 -> RAW;
          case 113 -> LINUX_COOKED;
          case 276 -> LINUX_COOKED_2;
          default -> null;
        });
  }

  /** For a packet of unknown type: the first that leads to a sound IP header. */
  static Optional<LinkType> fitting(Span packet) {
    return Stream.of(ETHERNET, LINUX_COOKED, LINUX_COOKED_2, RAW, LOOPBACK)
        .filter(link -> link.leadsToIp(packet))
        .findFirst();
  }

  private boolean leadsToIp(Span packet) {
    try {
      int ip = ipOffset(packet);
      return ip != NOT_IP
          && (packet.u8(ip) >> 4 == 6
              ? packet.u16(ip + 4) == packet.length() - ip - 40
              : packet.u8(ip) >= 0x45 && packet.u8(ip) <= 0x4F);
    } catch (IndexOutOfBoundsException tooShort) {
      return false;
    }
  }

  static CaptureException refuse(String file, int code) {
    return new CaptureException(
        file
            + " has link type "
            + code
            + ", which is not supported. Capture on an Ethernet, loopback, raw IP or 'any'"
            + " interface.");
  }

  /** Where the IP header starts, or {@link #NOT_IP}. */
  int ipOffset(Span packet) {
    return switch (this) {
      // The address family is numbered differently on each system, but IP names its own version.
      case LOOPBACK -> 4;
      case RAW -> 0;
      case ETHERNET -> afterTags(packet, 12, 14);
      case LINUX_COOKED -> afterTags(packet, 14, 16);
      case LINUX_COOKED_2 -> afterTags(packet, 0, 20);
    };
  }

  private static int afterTags(Span packet, int typeOffset, int headerBytes) {
    int type = packet.u16(typeOffset);
    int offset = headerBytes;
    while (isVlan(type)) {
      type = packet.u16(offset + 2);
      offset += 4;
    }
    if (type == PPPOE) {
      int carried = packet.u16(offset + 6);
      return carried == 0x21 || carried == 0x57 ? offset + 8 : NOT_IP;
    }
    return type == IPV4 || type == IPV6 ? offset : NOT_IP;
  }

  private static boolean isVlan(int type) {
    return type == 0x8100 || type == 0x88A8 || type == 0x9100;
  }
}
