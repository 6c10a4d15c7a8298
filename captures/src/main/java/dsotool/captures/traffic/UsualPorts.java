package dsotool.captures.traffic;

import java.util.Map;
import java.util.Set;

/** What a server's port suggests, for a capture whose bytes have not told. */
public final class UsualPorts {
  private static final Map<Integer, String> PC_TIERS =
      Map.of(2190, "login", 2191, "chat", 2192, "character", 30201, "map");
  private static final Set<Integer> PS2 = Set.of(10600, 10899, 10901);

  private UsualPorts() {}

  public static boolean isServers(int port) {
    return PC_TIERS.containsKey(port) || PS2.contains(port);
  }

  /** Empty text for any other port. */
  public static String pcTier(int port) {
    return PC_TIERS.getOrDefault(port, "");
  }
}
