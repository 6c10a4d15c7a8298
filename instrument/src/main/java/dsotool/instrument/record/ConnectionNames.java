package dsotool.instrument.record;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Protocol;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;

/**
 * Names each conversation {@code HOST:PORT/sockHANDLE}. It keeps its name under a duplicated or
 * inherited handle, and a later one on a reused handle gets {@code @LOCALPORT} added.
 */
final class ConnectionNames {
  private static final int MAX_REMEMBERED = 65_536;

  private record Conversation(Protocol protocol, int localPort, String host, int port) {}

  private final Map<Conversation, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** {@code peer} has a host in hex and a port, or is null if the call named none. */
  String of(Protocol protocol, int localPort, JsonNode peer, int handle) {
    Conversation conversation =
        new Conversation(
            protocol, localPort, peer.path("host").asText(), peer.path("port").asInt());
    String known = names.get(conversation);
    if (known != null) {
      return known;
    }
    String plain = hostText(conversation.host()) + ":" + conversation.port() + "/sock" + handle;
    if (names.size() == MAX_REMEMBERED) {
      return plain + "@" + localPort;
    }
    String name = taken.add(plain) ? plain : plain + "@" + localPort;
    names.put(conversation, name);
    return name;
  }

  int count() {
    return names.size();
  }

  /** An IPv4 address that is mapped into IPv6 comes out as IPv4. */
  private static String hostText(String hex) {
    try {
      InetAddress address = InetAddress.getByAddress(HexFormat.of().parseHex(hex));
      String text = address.getHostAddress();
      return address instanceof Inet6Address ? "[" + text + "]" : text;
    } catch (UnknownHostException noAddress) {
      return "unknown";
    }
  }
}
