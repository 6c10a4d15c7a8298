package dsotool.net;

import dsotool.protocol.Address;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Between the core's addresses and the JDK's. */
public final class Hosts {
  static {
    // Java would remember a name for 30 s, which is as long as a moved one may take to be followed.
    Security.setProperty("networkaddress.cache.ttl", "5");
  }

  private Hosts() {}

  /** The IPv4 address of a dotted address or a host name. */
  public static OptionalInt resolve(String host) {
    OptionalInt dotted = Address.parseIp(host);
    // The JDK would take "" for loopback, and "10.1" for 10.0.0.1.
    if (dotted.isPresent() || !host.matches(".*[A-Za-z].*")) {
      return dotted;
    }
    try {
      return ipv4(Arrays.stream(InetAddress.getAllByName(host))).findFirst();
    } catch (UnknownHostException e) {
      return OptionalInt.empty();
    }
  }

  /** Reads {@code host:port}. */
  public static Optional<Address> resolveWithPort(String text) {
    Matcher parts = Pattern.compile("(.+):(\\d{1,5})").matcher(text);
    int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    return port < 1 || port > 0xFFFF
        ? Optional.empty()
        : resolve(parts.group(1)).stream().mapToObj(ip -> new Address(ip, port)).findFirst();
  }

  /** The IPv4 addresses of this machine's interfaces, loopback included. */
  public static List<Integer> own() {
    try {
      return ipv4(NetworkInterface.networkInterfaces().flatMap(NetworkInterface::inetAddresses))
          .boxed()
          .toList();
    } catch (SocketException e) {
      return List.of(Address.LOOPBACK);
    }
  }

  public static InetSocketAddress toSocket(Address address) {
    try {
      return new InetSocketAddress(
          InetAddress.getByAddress(ByteBuffer.allocate(4).putInt(address.ip()).array()),
          address.port());
    } catch (UnknownHostException e) {
      throw new AssertionError("four bytes are always an address", e);
    }
  }

  public static Address fromSocket(InetSocketAddress socket) {
    return new Address(
        socket.getAddress() instanceof Inet4Address v4 ? toInt(v4) : Address.ANY, socket.getPort());
  }

  private static IntStream ipv4(Stream<InetAddress> addresses) {
    return addresses.filter(Inet4Address.class::isInstance).mapToInt(Hosts::toInt);
  }

  private static int toInt(InetAddress address) {
    return ByteBuffer.wrap(address.getAddress()).getInt();
  }
}
