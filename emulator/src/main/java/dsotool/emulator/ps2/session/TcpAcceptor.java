package dsotool.emulator.ps2.session;

import dsotool.emulator.host.RetryingStoreExecutor;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A TCP tier's port: it admits connections within the limits and hands them to the service. */
public final class TcpAcceptor implements RunningTier {
  private static final int MAX_SESSIONS = 4096;
  private static final int USUAL_SESSIONS_PER_ADDRESS = 64;

  private final TierContext context;
  private final TcpService service;
  private final RetryingStoreExecutor storeExecutor;
  private final Set<ConsoleSession> sessions = new LinkedHashSet<>();

  /** Those that have not signed in, oldest first. */
  private final Set<ConsoleSession> strangers = new LinkedHashSet<>();

  private final Map<Integer, Integer> sessionsByIp = new HashMap<>();
  private final TcpPort port;

  public TcpAcceptor(TierContext context, TcpService service) {
    this.context = context;
    this.service = service;
    storeExecutor = new RetryingStoreExecutor(context);
    port = context.listenTcp(this::accept);
  }

  @Override
  public Address address() {
    return port.address();
  }

  @Override
  public int connections() {
    return sessions.size();
  }

  @Override
  public long backlog() {
    return sessions.stream().mapToLong(ConsoleSession::backlog).sum();
  }

  @Override
  public void shutDown() {
    port.close();
    storeExecutor.stopRetrying();
    sessions.forEach(ConsoleSession::close);
  }

  @Override
  public boolean isIdle() {
    return sessions.isEmpty() && storeExecutor.isIdle();
  }

  @Override
  public void close() {
    port.close();
  }

  RetryingStoreExecutor storeExecutor() {
    return storeExecutor;
  }

  void signedIn(ConsoleSession session) {
    strangers.remove(session);
  }

  void ended(ConsoleSession session) {
    strangers.remove(session);
    if (sessions.remove(session)) {
      sessionsByIp.computeIfPresent(
          session.remote().ip(), (ip, count) -> count == 1 ? null : count - 1);
    }
  }

  private TcpReceiver accept(TcpConnection connection) {
    Address remote = connection.route().remote();
    if (sessionsByIp.getOrDefault(remote.ip(), 0) >= limitFor(remote)) {
      return turnAway(
          connection, "its address has too many connections; see --connections-per-address");
    }
    if (sessions.size() >= MAX_SESSIONS) {
      if (strangers.isEmpty()) {
        return turnAway(connection, "the tier is full");
      }
      // A flood of idle connections then displaces itself, and a real console still gets in.
      ConsoleSession oldest = strangers.iterator().next();
      oldest.drop("the tier is full, and it has not signed in");
      ended(oldest);
    }
    ConsoleSession session = new ConsoleSession(context, this, connection, service);
    sessions.add(session);
    strangers.add(session);
    sessionsByIp.merge(remote.ip(), 1, Integer::sum);
    return session.start(service.accept(session));
  }

  private int limitFor(Address remote) {
    if (context.hosting().maxPerAddress() > 0) {
      return context.hosting().maxPerAddress();
    }
    return remote.isLoopback() ? Integer.MAX_VALUE : USUAL_SESSIONS_PER_ADDRESS;
  }

  private TcpReceiver turnAway(TcpConnection connection, String reason) {
    context.log().warn("turned " + connection.route().remote() + " away: " + reason);
    connection.close();
    return TcpReceiver.DEAF;
  }
}
