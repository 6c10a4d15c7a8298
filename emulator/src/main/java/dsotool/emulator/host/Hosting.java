package dsotool.emulator.host;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.Address;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;

/**
 * Which tiers run, and where.
 *
 * @param ports the tiers to run; port 0 picks a free one
 * @param bindIp the address to listen on, or {@link Address#ANY}
 * @param advertisedHost the name or address that clients are told
 * @param advertisedIp what that resolves to
 * @param maxPerAddress connections to one tier from one IP address; 0 for the default
 */
public record Hosting(
    Map<Tier, Integer> ports,
    int bindIp,
    String advertisedHost,
    int advertisedIp,
    int maxPerAddress) {
  /** These tiers on free loopback ports. */
  public static Hosting onFreePorts(Collection<Tier> tiers) {
    Map<Tier, Integer> ports = new EnumMap<>(Tier.class);
    tiers.forEach(tier -> ports.put(tier, 0));
    return new Hosting(ports, Address.LOOPBACK, Address.loopback(0).host(), Address.LOOPBACK, 0);
  }

  public Address local(Tier tier) {
    return new Address(bindIp, requireNonNull(ports.get(tier)));
  }

  /** The {@code host:port} that clients are told. */
  public String advertised(int port) {
    return advertisedHost + ":" + port;
  }
}
