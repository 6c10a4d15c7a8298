package dsotool.bot.replay;

import dsotool.protocol.Address;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an address that is on this machine. No name is looked up, so nothing leaves it. */
public final class Loopback {
  private static final Pattern TARGET = Pattern.compile("(.+):(\\d{1,5})");

  private Loopback() {}

  /** Empty unless the text is {@code localhost} or a 127.x.x.x address, a colon and a port. */
  public static Optional<Address> parse(String target) {
    Matcher parts = TARGET.matcher(target);
    int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    if (port < 1 || port > 0xFFFF) {
      return Optional.empty();
    }
    int ip =
        parts.group(1).equalsIgnoreCase("localhost")
            ? Address.LOOPBACK
            : Address.parseIp(parts.group(1)).orElse(Address.ANY);
    return Optional.of(new Address(ip, port)).filter(Address::isLoopback);
  }
}
