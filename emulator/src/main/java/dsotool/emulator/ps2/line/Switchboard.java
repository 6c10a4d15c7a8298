package dsotool.emulator.ps2.line;

import dsotool.emulator.host.Clerk;
import dsotool.emulator.host.Host;
import dsotool.emulator.host.RunningTier;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A TCP tier's port: it admits connections within the limits and hands them to the service. */
public final class Switchboard implements RunningTier {
  private static final int MAX_LINES = 4096;
  private static final int USUAL_LINES_PER_ADDRESS = 64;

  private final Host host;
  private final Service service;
  private final Clerk clerk;
  private final Set<Line> lines = new LinkedHashSet<>();

  /** Those that have not signed in, oldest first. */
  private final Set<Line> strangers = new LinkedHashSet<>();

  private final Map<Integer, Integer> linesByIp = new HashMap<>();
  private final TcpPort port;

  public Switchboard(Host host, Service service) {
    this.host = host;
    this.service = service;
    clerk = new Clerk(host);
    port = host.listenTcp(this::accept);
  }

  @Override
  public Address address() {
    return port.address();
  }

  @Override
  public void shutDown() {
    port.close();
    clerk.stopRetrying();
    lines.forEach(Line::close);
  }

  @Override
  public boolean isIdle() {
    return lines.isEmpty() && clerk.isIdle();
  }

  @Override
  public void close() {
    port.close();
  }

  Clerk clerk() {
    return clerk;
  }

  void signedIn(Line line) {
    strangers.remove(line);
  }

  void ended(Line line) {
    strangers.remove(line);
    if (lines.remove(line)) {
      linesByIp.computeIfPresent(line.remote().ip(), (ip, count) -> count == 1 ? null : count - 1);
    }
  }

  private TcpReceiver accept(TcpConnection connection) {
    Address remote = connection.route().remote();
    if (linesByIp.getOrDefault(remote.ip(), 0) >= limitFor(remote)) {
      return turnAway(
          connection, "its address has too many connections; see --connections-per-address");
    }
    if (lines.size() >= MAX_LINES) {
      if (strangers.isEmpty()) {
        return turnAway(connection, "the tier is full");
      }
      // A flood of idle connections then displaces itself, and a real console still gets in.
      Line oldest = strangers.iterator().next();
      oldest.drop("the tier is full, and it has not signed in");
      ended(oldest);
    }
    Line line = new Line(host, this, connection, service);
    lines.add(line);
    strangers.add(line);
    linesByIp.merge(remote.ip(), 1, Integer::sum);
    return line.start(service.pickUp(line));
  }

  private int limitFor(Address remote) {
    if (host.hosting().maxPerAddress() > 0) {
      return host.hosting().maxPerAddress();
    }
    return remote.isLoopback() ? Integer.MAX_VALUE : USUAL_LINES_PER_ADDRESS;
  }

  private TcpReceiver turnAway(TcpConnection connection, String reason) {
    host.journal().warn("turned " + connection.route().remote() + " away: " + reason);
    connection.close();
    return TcpReceiver.DEAF;
  }
}
