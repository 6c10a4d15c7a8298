package dsotool.emulator.host;

import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.Subnets;
import dsotool.protocol.Address;
import dsotool.protocol.Ipv4;
import dsotool.protocol.Route;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one rule for which address of the server a peer is told. A peer that came straight to one of
 * this machine's own addresses keeps it, since a router may not loop the advertised one back. Any
 * other gets the advertised one. Use it from any thread.
 */
public final class PeerAddresses {
  /** Stands for a dialled address that the protocol does not tell. */
  public static final int NOT_TOLD = Address.ANY;

  private static final Logger LOG = LoggerFactory.getLogger(PeerAddresses.class);
  private static final Duration REFRESH = Duration.ofSeconds(10);

  private final Network network;
  private final String advertisedHost;
  private volatile int advertisedIp;
  private volatile Subnets subnets;

  public PeerAddresses(Network network, Hosting hosting) {
    this.network = network;
    advertisedHost = hosting.advertisedHost();
    advertisedIp = hosting.advertisedIp();
    subnets = network.subnets();
  }

  /** Looks the advertised name up again every so often, since a home connection's address moves. */
  public void follow(Loop loop, Executor worker) {
    loop.execute(
        () ->
            loop.scheduler()
                .after(
                    REFRESH,
                    () ->
                        worker.execute(
                            () -> {
                              int ip = network.resolve(advertisedHost).orElse(advertisedIp);
                              if (ip != advertisedIp) {
                                LOG.info("{} has moved to {}", advertisedHost, Ipv4.dotted(ip));
                              }
                              advertisedIp = ip;
                              subnets = network.subnets();
                              follow(loop, worker);
                            })));
  }

  public int advertisedIp() {
    return advertisedIp;
  }

  /** Whether the two are on one private network. */
  public boolean areNeighbours(int ip, int other) {
    return Ipv4.isPrivate(ip) && subnets.areNeighbours(ip, other);
  }

  /** This server's address for the peer of a route. */
  public int ipFor(Route route, int dialled) {
    return isDirect(route, dialled) ? route.local().ip() : advertisedIp;
  }

  /** A tier's address for that peer. */
  public Address addressOf(Listing tier, Route route, int dialled) {
    return new Address(
        keeps(tier, route, dialled) ? route.local().ip() : tier.advertisedIp(), tier.port());
  }

  /** The same as {@code host:port}, for a peer that looks names up by itself. */
  public String nameOf(Listing tier, Route route, int dialled) {
    return keeps(tier, route, dialled)
        ? addressOf(tier, route, dialled).toString()
        : tier.address();
  }

  private boolean keeps(Listing tier, Route route, int dialled) {
    return isDirect(route, dialled)
        && (tier.bindIp() == Address.ANY || tier.bindIp() == route.local().ip());
  }

  private boolean isDirect(Route route, int dialled) {
    int local = route.local().ip();
    int remote = route.remote().ip();
    if (local == Address.ANY || local == advertisedIp || Ipv4.isLoopback(advertisedIp)) {
      return false;
    }
    // What comes from a gateway, or from a tunnel on loopback, may have dialled any address.
    return dialled != NOT_TOLD
        ? dialled == local
        : areNeighbours(local, remote) && !subnets.gateways().contains(remote);
  }
}
