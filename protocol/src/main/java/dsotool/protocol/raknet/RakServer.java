package dsotool.protocol.raknet;

import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.RateByKey;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Accepts RakNet connections on one port. Its driver advances the scheduler, hands each datagram to
 * {@link #receive}, and then runs what the scheduler has due.
 */
public final class RakServer {
  public static final int MAX_CONNECTIONS = 4096;

  static final int MIN_MTU = 576;
  static final int MAX_MTU = 1492;

  /** Offline replies a second to one address, for each connection that it may hold. */
  private static final int REPLIES_PER_CONNECTION = 2;

  private final Connection.Host host;
  private final long guid;
  private final Function<Connection, Peer> application;

  // By endpoint, never by GUID: the retail client uses one GUID for all its connections.
  private final Map<Address, Slot> slots = new LinkedHashMap<>();
  private final Set<Slot> halfOpen = new LinkedHashSet<>();
  private final Map<Integer, Integer> slotsPerIp = new HashMap<>();
  private final RateByKey<Integer> replyRates =
      new RateByKey<>(
          ip -> {
            int replies =
                REPLIES_PER_CONNECTION
                    * Math.max(RakSettings.DEFAULT_MAX_PER_ADDRESS, limitFor(ip));
            return new Rate(replies, replies);
          });
  private boolean accepting = true;

  /** {@code application} is given each connection when its handshake is done. */
  public RakServer(
      Scheduler scheduler,
      DatagramSink sink,
      RakSettings settings,
      long guid,
      Function<Connection, Peer> application) {
    this.host = new Connection.Host(scheduler, sink, settings);
    this.guid = guid;
    this.application = application;
  }

  public void receive(Route route, byte[] payload) {
    Slot slot = slots.get(route.remote());
    if (Packet.isOffline(payload)) {
      Offline reply = answer(route, slot, payload);
      if (reply != null) {
        host.sink().accept(route, Offline.toBytes(reply));
      }
    } else if (slot != null) {
      // A stranger's data gets no answer, which would keep its dead session alive.
      slot.reopening = false;
      slot.connection.receive(payload);
    }
  }

  /** Connections in any state, those still shaking hands or saying goodbye included. */
  public int connectionCount() {
    return slots.size();
  }

  /** The bytes that wait for missing fragments or ordering indexes, over all connections. */
  public long heldBytes() {
    return host.pool().held();
  }

  /** Refuses newcomers, and says goodbye to everyone else. */
  public void shutDown() {
    accepting = false;
    for (Slot slot : List.copyOf(slots.values())) {
      if (halfOpen.contains(slot) || slot.connection.isLingering()) {
        slot.connection.drop(Ending.WE_LEFT);
      } else {
        slot.connection.close();
      }
    }
  }

  private @Nullable Offline answer(Route route, @Nullable Slot slot, byte[] payload) {
    Offline request;
    try {
      request = Offline.LAYOUT.read(new BitReader(payload));
    } catch (MalformedException noise) {
      return null;
    }
    if (!replyRates.take(route.remote().ip(), host.scheduler().now())) {
      return null;
    }
    if (request instanceof Offline.OpenRequest1 probe) {
      if (probe.protocol() != Offline.PROTOCOL) {
        return new Offline.WrongProtocol(Offline.PROTOCOL, guid);
      }
      if (slot != null) {
        slot.reopening = slot.requested;
      }
      return new Offline.OpenReply1(guid, 0, clamp(probe.mtu()));
    }
    if (request instanceof Offline.OpenRequest2 open) {
      return open(route, slot, open);
    }
    if (request instanceof Offline.Discover ping) {
      return new Offline.DiscoverReply(ping.time(), guid, Bits.EMPTY);
    }
    if (request instanceof Offline.DiscoverOpen query && slots.size() < MAX_CONNECTIONS) {
      return new Offline.DiscoverReply(query.ping().time(), guid, Bits.EMPTY);
    }
    return null;
  }

  private Offline open(Route route, @Nullable Slot existing, Offline.OpenRequest2 request) {
    Slot slot = existing;
    if (slot != null && (slot.clientGuid != request.clientGuid() || slot.reopening)) {
      slot.connection.drop(Ending.failed("it connected afresh from the same port"));
      slot = null;
    }
    if (slot == null) {
      if (!accepting || !makeRoom(route.remote().ip())) {
        return new Offline.ServerFull(guid);
      }
      slot = new Slot(route, request);
      slots.put(route.remote(), slot);
      halfOpen.add(slot);
      slotsPerIp.merge(route.remote().ip(), 1, Integer::sum);
    }
    return new Offline.OpenReply2(guid, route.remote(), slot.connection.mtu(), 0);
  }

  /** A half-open connection costs its sender nothing, so the oldest gives way to a newcomer. */
  private boolean makeRoom(int ip) {
    boolean addressFull = slotsPerIp.getOrDefault(ip, 0) >= limitFor(ip);
    if (!addressFull && slots.size() < MAX_CONNECTIONS) {
      return true;
    }
    Optional<Connection> oldest =
        halfOpen.stream()
            .map(slot -> slot.connection)
            .filter(connection -> !addressFull || connection.route().remote().ip() == ip)
            .findFirst();
    oldest.ifPresent(connection -> connection.drop(Ending.failed("a newcomer took its place")));
    return oldest.isPresent();
  }

  private int limitFor(int ip) {
    return host.settings().limitFor(new Address(ip, 0));
  }

  private static int clamp(int mtu) {
    return Math.max(MIN_MTU, Math.min(MAX_MTU, mtu));
  }

  /** One client's place, and the server's half of the connected handshake. */
  private final class Slot implements Connection.Owner {
    private final Connection connection;
    private final long clientGuid;

    private boolean requested;

    /**
     * It has probed again. Only its next 0x07 ends the connection, since a probe may be an echo.
     */
    private boolean reopening;

    Slot(Route route, Offline.OpenRequest2 request) {
      clientGuid = request.clientGuid();
      connection = new Connection(host, this, route, request.serverAddress(), clamp(request.mtu()));
    }

    @Override
    public @Nullable Peer handshake(Control message) {
      if (message instanceof Control.ConnectionRequest request && !requested) {
        requested = true;
        connection.send(
            new Control.ConnectionAccepted(
                connection.route().remote(),
                0,
                Control.addressSlots(connection.dialled()),
                request.time(),
                host.scheduler().nowMillis()),
            Reliability.RELIABLE_ORDERED);
      } else if (message instanceof Control.NewIncomingConnection && requested) {
        halfOpen.remove(this);
        connection.open();
        return application.apply(connection);
      }
      return null;
    }

    @Override
    public boolean isUnderWay() {
      return requested;
    }

    @Override
    public void gone(Ending ending) {
      Address remote = connection.route().remote();
      slots.remove(remote);
      halfOpen.remove(this);
      slotsPerIp.computeIfPresent(remote.ip(), (ip, count) -> count == 1 ? null : count - 1);
    }
  }
}
