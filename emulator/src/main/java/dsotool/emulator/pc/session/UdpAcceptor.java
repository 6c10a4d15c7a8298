package dsotool.emulator.pc.session;

import dsotool.emulator.host.RevocationWatch;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.stream.Counters;
import dsotool.protocol.text.Printable;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A PC tier's port. It names the service to each client, and admits it or turns it away. */
public final class UdpAcceptor implements RunningTier {
  /** The retail client itself gives up after this long. */
  private static final Duration HELLO_PATIENCE = Duration.ofSeconds(30);

  private final TierContext context;
  private final BuildChoice builds;
  private final UdpService service;
  private final int instanceId;
  private final Credentials credentials;
  private final RevocationWatch<Session> revocations;
  private final UdpPort port;
  private final RakServer server;
  private final Set<Session> sessions = new LinkedHashSet<>();

  public UdpAcceptor(
      TierContext context, AccessSettings admission, int instanceId, UdpService service) {
    this.instanceId = instanceId;
    this.context = context;
    this.builds = admission.builds();
    this.service = service;
    credentials = new Credentials(context.store(), admission.open());
    revocations =
        new RevocationWatch<>(
            context, new PcAccountTable(context.store())::revokedAmong, Session::dismiss);
    port = context.bindUdp();
    RakSettings settings =
        new RakSettings(admission.pace(), context.hosting().maxPerAddress(), Counters.ZERO);
    server =
        new RakServer(
            context.scheduler(), port, settings, context.random().nextLong(), this::connected);
    port.listen(server::receive);
  }

  @Override
  public Address address() {
    return port.address();
  }

  @Override
  public String realm() {
    return service.realm();
  }

  @Override
  public int instanceId() {
    return instanceId;
  }

  @Override
  public int connections() {
    return sessions.size();
  }

  @Override
  public long backlog() {
    return sessions.stream().mapToLong(Session::backlog).sum();
  }

  @Override
  public void shutDown() {
    List.copyOf(sessions).forEach(session -> session.dismiss("the server is stopping"));
    server.shutDown();
  }

  @Override
  public boolean isIdle() {
    return server.connectionCount() == 0 && service.isIdle();
  }

  @Override
  public void close() {
    port.close();
  }

  private Peer connected(Connection connection) {
    Session session = new Session(context, connection, builds.usual());
    sessions.add(session);
    session.onEnd(() -> sessions.remove(session));
    session.onEnd(() -> revocations.forget(session));
    session.send(new Message.ServiceName(service.name()));
    Scheduler.Alarm deadline =
        session.after(HELLO_PATIENCE, () -> session.refuse("it sent no hello"));
    session.handleWith(
        message -> {
          if (message instanceof Greeting greeting) {
            deadline.cancel();
            session.handleWith(session::ignore);
            greet(session, greeting);
          } else {
            session.ignore(message);
          }
        });
    return session;
  }

  private void greet(Session session, Greeting greeting) {
    if (greeting instanceof Hello hello) {
      chooseBuild(session, hello.version());
    }
    session.await(
        () -> credentials.check(greeting),
        verdict -> {
          if (verdict.login() == null) {
            session.refuse(verdict.refusal());
          } else {
            revocations.watch(session, verdict.login().signIn());
            service.welcome(session, verdict.login());
          }
        });
  }

  private void chooseBuild(Session session, String version) {
    Codecs codecs = builds.forVersion(version);
    session.speak(codecs);
    String choice =
        "version " + Printable.quote(version) + ", served as build " + codecs.build().name();
    if (builds.isUnknown(version)) {
      session.warn(
          choice
              + ", the newest, because the version is unknown. If the client does not get in, try"
              + " --commands");
    } else {
      session.info(choice);
    }
  }
}
