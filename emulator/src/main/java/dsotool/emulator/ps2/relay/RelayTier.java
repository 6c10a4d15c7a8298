package dsotool.emulator.ps2.relay;

import dsotool.emulator.host.ListenException;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.saved.Matches;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.ps2.RacePorts;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Admits only the addresses of matches that the lobby has put on record. It never answers. */
public final class RelayTier implements RunningTier {
  /** How soon a stranger's datagram can make the relay look for new matches again. */
  private static final Duration SHORTEST_REFRESH = Duration.ofMillis(100);

  private static final Duration USUAL_REFRESH = Duration.ofSeconds(1);

  private final TierContext context;
  private final Matches matches;
  private final UdpPort hostPort;
  private final UdpPort guestPort;
  private final UdpPort pingPort;
  private final Scheduler.Alarm nextRefresh;
  private final List<UdpPort> opened = new ArrayList<>();
  private Map<Integer, RelayRoute> byIp = Map.of();
  private long refreshedAt = Long.MIN_VALUE / 2;
  private boolean refreshing;

  public RelayTier(TierContext context, RacePorts ports) {
    this.context = context;
    matches = new Matches(context.store(), context.calendar());
    nextRefresh = context.scheduler().alarm(this::refresh);
    try {
      for (int number : List.of(ports.host(), ports.guest(), ports.ping())) {
        opened.add(context.bindUdp(number));
      }
    } catch (ListenException e) {
      opened.forEach(UdpPort::close);
      throw e;
    }
    hostPort = opened.get(0);
    guestPort = opened.get(1);
    pingPort = opened.get(2);
    opened.forEach(port -> port.listen((route, payload) -> receive(port, route, payload)));
  }

  public RacePorts ports() {
    return new RacePorts(
        hostPort.address().port(), guestPort.address().port(), pingPort.address().port());
  }

  @Override
  public Address address() {
    return hostPort.address();
  }

  @Override
  public void shutDown() {
    close();
  }

  @Override
  public boolean isIdle() {
    return !refreshing;
  }

  @Override
  public void close() {
    opened.forEach(UdpPort::close);
    opened.clear();
  }

  private void receive(UdpPort port, Route route, byte[] payload) {
    RelayRoute relayRoute = byIp.get(route.remote().ip());
    if (relayRoute == null) {
      nextRefresh.setNoLaterThan(refreshedAt + SHORTEST_REFRESH.toNanos());
      return;
    }
    boolean fromHost = route.remote().ip() == relayRoute.match.hostIp();
    RelayRoute.Seat from = fromHost ? relayRoute.host : relayRoute.guest;
    RelayRoute.Seat to = fromHost ? relayRoute.guest : relayRoute.host;
    long now = context.scheduler().now();
    if (port.equals(pingPort)) {
      relayRoute.carry(from.ping, to.ping, port, route, payload, now);
    } else if (port.equals(fromHost ? guestPort : hostPort)) {
      relayRoute.carry(from.race, to.race, port, route, payload, now);
    }
  }

  /** Races go on while the store is busy or failing; only news of them waits. */
  private void refresh() {
    if (refreshing || opened.isEmpty()) {
      return;
    }
    refreshing = true;
    List<Matches.Relayed> idle =
        byIp.values().stream()
            .filter(each -> each.isIdle(context.scheduler().now()))
            .map(each -> each.match)
            .distinct()
            .toList();
    context
        .blocking()
        .run(
            () -> {
              idle.forEach(matches::stopRelaying);
              return matches.relayed();
            },
            live -> {
              adopt(live);
              refreshed();
            },
            failure -> {
              context.log().fault("cannot look for new matches", failure);
              refreshed();
            });
  }

  private void adopt(List<Matches.Relayed> live) {
    Map<Integer, RelayRoute> next = new HashMap<>();
    for (Matches.Relayed match : live) {
      RelayRoute known = byIp.get(match.hostIp());
      RelayRoute relayRoute =
          known != null && known.match.equals(match)
              ? known
              : new RelayRoute(match, context.scheduler().now());
      next.put(match.hostIp(), relayRoute);
      next.put(match.guestIp(), relayRoute);
    }
    byIp = next;
  }

  private void refreshed() {
    refreshing = false;
    refreshedAt = context.scheduler().now();
    if (!byIp.isEmpty()) {
      nextRefresh.setAfter(USUAL_REFRESH);
    }
  }
}
