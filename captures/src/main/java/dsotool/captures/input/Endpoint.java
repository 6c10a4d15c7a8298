package dsotool.captures.input;

import dsotool.protocol.Address;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An IPv4 or IPv6 address and a port. An IPv4 address is held as IPv6 maps it. */
record Endpoint(long high, long low, int port) implements Comparable<Endpoint> {
  private static final long MAPPED = 0xFFFFL << 32;

  static Endpoint v4(int ip) {
    return new Endpoint(0, MAPPED | Integer.toUnsignedLong(ip), 0);
  }

  static Endpoint v6(Span packet, int offset) {
    return new Endpoint(packet.i64(offset), packet.i64(offset + 8), 0);
  }

  /** Neighbouring hosts use neighbouring ports, which a record's own hash would mix up. */
  @Override
  public int hashCode() {
    return Long.hashCode((high + (low << 16) + port) * 0x9E3779B97F4A7C15L);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Endpoint same && compareTo(same) == 0;
  }

  Endpoint at(int otherPort) {
    return new Endpoint(high, low, otherPort);
  }

  boolean isV4() {
    return high == 0 && low >>> 32 == 0xFFFF;
  }

  String host() {
    if (isV4()) {
      return new Address((int) low, port).host();
    }
    return IntStream.range(0, 8)
        .mapToObj(
            group ->
                Long.toHexString((group < 4 ? high : low) >>> (48 - 16 * (group % 4)) & 0xFFFF))
        .collect(Collectors.joining(":", "[", "]"));
  }

  /** Lower ports first, since a server's is usually the lower. */
  @Override
  public int compareTo(Endpoint other) {
    if (port != other.port) {
      return Integer.compare(port, other.port);
    }
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }
}
