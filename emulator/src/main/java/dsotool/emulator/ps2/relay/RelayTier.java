package dsotool.emulator.ps2.relay;

import dsotool.emulator.host.Host;
import dsotool.emulator.host.ListenException;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.ps2.saved.Matches;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.ps2.RacePorts;
import dsotool.protocol.time.Agenda;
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

  private final Host host;
  private final Matches matches;
  private final UdpPort hostPort;
  private final UdpPort guestPort;
  private final UdpPort pingPort;
  private final Agenda.Alarm nextRefresh;
  private final List<UdpPort> opened = new ArrayList<>();
  private Map<Integer, Crossing> byIp = Map.of();
  private long refreshedAt = Long.MIN_VALUE / 2;
  private boolean refreshing;

  public RelayTier(Host host, RacePorts ports) {
    this.host = host;
    matches = new Matches(host.store(), host.calendar());
    nextRefresh = host.agenda().alarm(this::refresh);
    try {
      for (int number : List.of(ports.host(), ports.guest(), ports.ping())) {
        opened.add(host.bindUdp(number));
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
    Crossing crossing = byIp.get(route.remote().ip());
    if (crossing == null) {
      nextRefresh.setNoLaterThan(refreshedAt + SHORTEST_REFRESH.toNanos());
      return;
    }
    boolean fromHost = route.remote().ip() == crossing.match.hostIp();
    Crossing.Seat from = fromHost ? crossing.host : crossing.guest;
    Crossing.Seat to = fromHost ? crossing.guest : crossing.host;
    long now = host.agenda().now();
    if (port.equals(pingPort)) {
      crossing.carry(from.ping, to.ping, port, route, payload, now);
    } else if (port.equals(fromHost ? guestPort : hostPort)) {
      crossing.carry(from.race, to.race, port, route, payload, now);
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
            .filter(each -> each.isIdle(host.agenda().now()))
            .map(each -> each.match)
            .distinct()
            .toList();
    host.errands()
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
              host.journal().fault("cannot look for new matches", failure);
              refreshed();
            });
  }

  private void adopt(List<Matches.Relayed> live) {
    Map<Integer, Crossing> next = new HashMap<>();
    for (Matches.Relayed match : live) {
      Crossing known = byIp.get(match.hostIp());
      Crossing crossing =
          known != null && known.match.equals(match)
              ? known
              : new Crossing(match, host.agenda().now());
      next.put(match.hostIp(), crossing);
      next.put(match.guestIp(), crossing);
    }
    byIp = next;
  }

  private void refreshed() {
    refreshing = false;
    refreshedAt = host.agenda().now();
    if (!byIp.isEmpty()) {
      nextRefresh.setAfter(USUAL_REFRESH);
    }
  }
}
