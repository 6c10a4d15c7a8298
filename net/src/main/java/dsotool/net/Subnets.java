package dsotool.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What this machine knows of the networks that it is on.
 *
 * @param prefixLengths by the address of each interface
 * @param gateways its default routers; known on Linux only
 */
public record Subnets(Map<Integer, Integer> prefixLengths, Set<Integer> gateways) {
  public static final Subnets UNKNOWN = new Subnets(Map.of(), Set.of());

  /** A home network's. It also stands in for the longer prefixes of point-to-point links. */
  private static final int USUAL_PREFIX = 24;

  /** Blocks. */
  public static Subnets ofThisMachine() {
    Map<Integer, Integer> lengths = new HashMap<>();
    Set<Integer> gateways = new HashSet<>();
    try {
      NetworkInterface.networkInterfaces()
          .flatMap(each -> each.getInterfaceAddresses().stream())
          .forEach(
              each ->
                  lengths.put(
                      Hosts.fromSocket(new InetSocketAddress(each.getAddress(), 0)).ip(),
                      (int) each.getNetworkPrefixLength()));
      Path routes = Path.of("/proc/net/route");
      for (String line : Files.exists(routes) ? Files.readAllLines(routes) : List.<String>of()) {
        String[] columns = line.split("\t", -1);
        if (columns.length > 2 && columns[1].equals("00000000")) {
          gateways.add(Integer.reverseBytes(HexFormat.fromHexDigits(columns[2])));
        }
      }
    } catch (IOException e) {
      return UNKNOWN;
    }
    return new Subnets(Map.copyOf(lengths), Set.copyOf(gateways));
  }

  /** Whether {@code other} is on the same network as {@code ip}. */
  public boolean areNeighbours(int ip, int other) {
    int length = Math.max(1, Math.min(USUAL_PREFIX, prefixLengths.getOrDefault(ip, USUAL_PREFIX)));
    return (ip ^ other) >>> (Integer.SIZE - length) == 0;
  }
}
