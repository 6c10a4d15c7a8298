package dsotool.protocol;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An IPv4 address and a port. Neither game knows IPv6. */
public record Address(int ip, int port) {
  public static final int ANY = 0;
  public static final int LOOPBACK = 0x7F000001;
  public static final Address NONE = new Address(ANY, 0);

  private static final Pattern DOTTED =
      Pattern.compile("(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3})");

  public static Address loopback(int port) {
    return new Address(LOOPBACK, port);
  }

  /** Reads dotted decimal; empty for anything else. */
  public static OptionalInt parseIp(String text) {
    Matcher dotted = DOTTED.matcher(text);
    if (!dotted.matches()) {
      return OptionalInt.empty();
    }
    int ip = 0;
    for (int group = 1; group <= 4; group++) {
      int octet = Integer.parseInt(dotted.group(group));
      if (octet > 255) {
        return OptionalInt.empty();
      }
      ip = ip << 8 | octet;
    }
    return OptionalInt.of(ip);
  }

  public String host() {
    return (ip >>> 24) + "." + (ip >>> 16 & 0xFF) + "." + (ip >>> 8 & 0xFF) + "." + (ip & 0xFF);
  }

  public boolean isLoopback() {
    return ip >>> 24 == 127;
  }

  @Override
  public String toString() {
    return host() + ":" + port;
  }
}
