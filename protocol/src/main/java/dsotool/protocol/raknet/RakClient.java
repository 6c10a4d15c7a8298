package dsotool.protocol.raknet;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dials one RakNet server. It is driven like {@link RakServer}. */
public final class RakClient {
  /** The retail client's first probe, then stock RakNet's fallbacks. */
  private static final List<Integer> PROBE_MTUS = List.of(1292, 1200, RakServer.MIN_MTU);

  private static final int TRIES_FOR_EACH_MTU = 4;
  private static final Duration RETRY = Duration.ofMillis(500);

  /** What becomes of the attempt. */
  public interface Listener {
    Peer connected(Connection connection);

    /** The client is finished with its socket, whether it ever connected or not. */
    void finished(Ending ending);
  }

  private final Connection.Host host;
  private final Route route;
  private final long guid;
  private final Listener listener;
  private final Scheduler.Alarm retry;
  private Offline.@Nullable OpenRequest2 request;
  private @Nullable Connection connection;
  private int tries;
  private boolean finished;

  /** Starts to dial when the scheduler next runs. */
  public RakClient(
      Scheduler scheduler,
      DatagramSink sink,
      RakSettings settings,
      Route route,
      long guid,
      Listener listener) {
    this.host = new Connection.Host(scheduler, sink, settings);
    this.route = route;
    this.guid = guid;
    this.listener = listener;
    retry = scheduler.after(Duration.ZERO, this::knock);
  }

  public void receive(Route from, byte[] payload) {
    if (finished || !from.remote().equals(route.remote())) {
      return;
    }
    if (connection != null && !Packet.isOffline(payload)) {
      connection.receive(payload);
    } else if (connection == null && Packet.isOffline(payload)) {
      try {
        answer(Offline.LAYOUT.read(new BitReader(payload)));
      } catch (MalformedException noise) {
        // The next retry asks again.
      }
    }
  }

  /** Gives up dialling, or says goodbye. */
  public void close() {
    if (connection != null) {
      connection.close();
    } else {
      finish(Ending.WE_LEFT);
    }
  }

  private void knock() {
    if (tries == PROBE_MTUS.size() * TRIES_FOR_EACH_MTU) {
      finish(Ending.failed("nothing answers at " + route.remote()));
      return;
    }
    Offline knock =
        request != null
            ? request
            : Offline.OpenRequest1.probing(PROBE_MTUS.get(tries / TRIES_FOR_EACH_MTU));
    host.sink().accept(route, Offline.toBytes(knock));
    tries++;
    retry.setAfter(RETRY);
  }

  private void answer(Offline reply) {
    if (reply instanceof Offline.OpenReply1 offer && request == null) {
      request = new Offline.OpenRequest2(route.remote(), usable(offer.mtu()), guid);
      tries = 0;
      knock();
    } else if (reply instanceof Offline.OpenReply2 opened && request != null) {
      retry.cancel();
      connection =
          new Connection(host, new Handshake(), route, route.remote(), usable(opened.mtu()));
      connection.send(
          new Control.ConnectionRequest(guid, host.scheduler().nowMillis(), 0),
          Reliability.RELIABLE);
    } else if (reply instanceof Offline.Refusal refusal) {
      finish(
          Ending.failed(
              route.remote() + " refused the connection: " + refusal.getClass().getSimpleName()));
    }
  }

  private static int usable(int mtu) {
    return Math.max(RakServer.MIN_MTU, Math.min(PROBE_MTUS.get(0), mtu));
  }

  private void finish(Ending ending) {
    if (!finished) {
      finished = true;
      retry.cancel();
      listener.finished(ending);
    }
  }

  /** The client's half of the connected handshake. */
  private final class Handshake implements Connection.Owner {
    @Override
    public @Nullable Peer handshake(Control message) {
      if (!(message instanceof Control.ConnectionAccepted accepted)) {
        return null;
      }
      Connection opening = requireNonNull(connection);
      opening.send(
          new Control.NewIncomingConnection(
              route.remote(),
              Control.addressSlots(route.local()),
              accepted.time(),
              host.scheduler().nowMillis()),
          Reliability.RELIABLE_ORDERED);
      opening.open();
      return listener.connected(opening);
    }

    @Override
    public boolean isUnderWay() {
      return true;
    }

    @Override
    public void gone(Ending ending) {
      finish(ending);
    }
  }
}
