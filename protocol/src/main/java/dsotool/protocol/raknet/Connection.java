package dsotool.protocol.raknet;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.raknet.stream.Budget;
import dsotool.protocol.raknet.stream.Counters;
import dsotool.protocol.raknet.stream.Inbox;
import dsotool.protocol.raknet.stream.LimitException;
import dsotool.protocol.raknet.stream.Outbox;
import dsotool.protocol.raknet.stream.Receipts;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One RakNet connection, from the end of the offline handshake. Sending only queues; everything
 * leaves when the scheduler next runs, so that messages share datagrams.
 */
public final class Connection {
  public static final Duration TIMEOUT = Duration.ofSeconds(10);

  private static final long TIMEOUT_NANOS = TIMEOUT.toNanos();
  private static final long PING_INTERVAL = TIMEOUT_NANOS / 2;

  /** How long a goodbye may take, and how long a repeated one is still acknowledged. */
  private static final long GOODBYE_TIME = Duration.ofSeconds(2).toNanos();

  private enum State {
    HANDSHAKE,
    OPEN,
    /** Our goodbye is on its way. */
    CLOSING,
    /** The peer has left, but may not have heard our ACK. */
    LINGERING,
    GONE
  }

  /** The server or client that a connection belongs to. */
  interface Owner {
    /**
     * Takes a message of the connected handshake; returns the application's end once it is done.
     */
    @Nullable Peer handshake(Control message);

    /** Whether the connection request has been sent or received. */
    boolean isUnderWay();

    void gone(Ending ending);
  }

  /** What all the connections of one socket share. */
  record Host(
      Scheduler scheduler,
      DatagramSink sink,
      RakSettings settings,
      Budget.Pool pool,
      SlowPeerLimit stragglers) {
    Host(Scheduler scheduler, DatagramSink sink, RakSettings settings) {
      this(scheduler, sink, settings, new Budget.Pool(), new SlowPeerLimit());
    }
  }

  private final Host host;
  private final Owner owner;
  private final Route route;

  private final Address dialled;
  private final int mtu;
  private final Budget budget;
  private final Inbox inbox;
  private final Receipts receipts;
  private final Outbox outbox;
  private final Scheduler.Alarm wake;
  private final Consumer<Frame> deliver = this::deliver;
  private final Consumer<byte[]> transmit = this::transmit;

  private State state = State.HANDSHAKE;
  private @Nullable Peer peer;
  private long stateDeadline;
  private long lastHeard;
  private long lastReliableSend;
  private long nextPing = Scheduler.NEVER;

  Connection(Host host, Owner owner, Route route, Address dialled, int mtu) {
    this.dialled = dialled;
    this.host = host;
    this.owner = owner;
    this.route = route;
    this.mtu = mtu;
    Counters start = host.settings.start();
    budget = new Budget(host.pool);
    inbox = new Inbox(start, budget);
    receipts = new Receipts(start);
    outbox = new Outbox(mtu, host.settings.pace(), start);
    lastHeard = host.scheduler.now();
    stateDeadline = lastHeard + TIMEOUT_NANOS;
    wake = host.scheduler.alarm(this::poll);
    wake.setAt(stateDeadline);
  }

  public Route route() {
    return route;
  }

  /** The server's address as the client knows it. Behind a NAT it is not the local one. */
  public Address dialled() {
    return dialled;
  }

  public int mtu() {
    return mtu;
  }

  public boolean isOpen() {
    return state == State.OPEN;
  }

  boolean isLingering() {
    return state == State.LINGERING;
  }

  /** The bytes that are queued or unconfirmed: how far behind the peer is. */
  public int backlog() {
    return outbox.backlog();
  }

  /** Whether received messages wait behind one that has not come. */
  public boolean hasHole() {
    return inbox.hasHole();
  }

  /** Sends reliably and in order on channel 0. */
  public void send(Bits message) {
    send(message, Reliability.RELIABLE_ORDERED, 0);
  }

  /** Does nothing once the connection is closing. */
  public void send(Bits message, Reliability reliability, int channel) {
    if (message.length() == 0) {
      throw new IllegalArgumentException("RakNet cannot carry an empty message");
    }
    if (isLive() && outbox.backlog() <= Outbox.MAX_QUEUED_BYTES) {
      outbox.add(message, reliability, channel);
      if (reliability.isReliable()) {
        lastReliableSend = now();
      }
      wake.setNoLaterThan(now());
    }
  }

  /** Says goodbye behind whatever is queued. Nothing more is delivered. */
  public void close() {
    if (isLive()) {
      send(new Control.Disconnect(), Reliability.RELIABLE_ORDERED);
      state = State.CLOSING;
      stateDeadline = now() + GOODBYE_TIME;
    }
  }

  void send(Control message, Reliability reliability) {
    if (reliability == Reliability.UNRELIABLE) {
      outbox.addUrgent(Control.LAYOUT.encode(message));
    } else {
      send(Control.LAYOUT.encode(message), reliability, 0);
    }
  }

  /** Takes a data datagram, an ACK or a NAK. */
  void receive(byte[] payload) {
    wake.setNoLaterThan(now());
    try {
      if (Packet.layoutFor(payload[0]) == Receipt.LAYOUT) {
        outbox.receive(Receipt.LAYOUT.read(new BitReader(payload)), now());
      } else {
        receive(Datagram.salvage(payload));
      }
      lastHeard = now();
    } catch (MalformedException noise) {
      // Anyone can send to a UDP port, so noise must not cost the real peer its connection.
    } catch (LimitException e) {
      abort(String.valueOf(e.getMessage()));
    }
  }

  /** Ends at once, with one goodbye that is not repeated. */
  void abort(String reason) {
    if (state != State.GONE && state != State.LINGERING) {
      shoutGoodbye();
    }
    drop(Ending.failed(reason));
  }

  /** Ends at once and silently. */
  void drop(Ending ending) {
    if (state != State.GONE) {
      state = State.GONE;
      wake.cancel();
      budget.releaseAll();
      host.stragglers.forget(this);
      owner.gone(ending);
      tellPeer(ending);
    }
  }

  private void receive(Datagram datagram) {
    if (!receipts.add(datagram.number())) {
      return;
    }
    for (Frame frame : datagram.frames()) {
      if (isLive() || state == State.CLOSING) {
        inbox.add(frame, deliver);
      }
    }
    if (state == State.GONE) {
      budget.releaseAll();
    }
  }

  private void deliver(Frame frame) {
    Bits message = frame.payload();
    if (Control.LAYOUT.has(message.firstByte())) {
      control(message);
    } else if (state == State.OPEN) {
      requireNonNull(peer).receive(message);
    } else if (state == State.HANDSHAKE && !owner.isUnderWay()) {
      abort("its first message was no connection request");
    }
  }

  private void control(Bits bits) {
    Control message;
    try {
      message = Control.LAYOUT.decode(bits);
    } catch (MalformedException cutShort) {
      return;
    }
    if (message instanceof Control.Ping ping) {
      send(new Control.Pong(ping.time(), host.scheduler.nowMillis()), Reliability.UNRELIABLE);
    } else if (message instanceof Control.Disconnect && state != State.GONE) {
      state = State.LINGERING;
      stateDeadline = now() + GOODBYE_TIME;
      tellPeer(Ending.PEER_LEFT);
    } else if (state == State.HANDSHAKE) {
      peer = owner.handshake(message);
    }
  }

  /** Called by the owner when the handshake is done, before it makes the application's end. */
  void open() {
    state = State.OPEN;
    stateDeadline = Scheduler.NEVER;
    // The retail peers ping twice on connecting: once here, and once when the timer rings.
    ping(Reliability.UNRELIABLE);
    nextPing = now();
  }

  private void poll() {
    long now = now();
    receipts.flush(mtu - Packet.UDP_OVERHEAD, transmit);
    if (endsNow(now)) {
      return;
    }
    long next = Math.min(stateDeadline, lastHeard + TIMEOUT_NANOS);
    if (state == State.OPEN) {
      next = Math.min(next, keepAlive(now));
    }
    if (state != State.LINGERING) {
      next = Math.min(next, outbox.flush(now, transmit));
    }
    wake.setAt(next);
    host.stragglers.weigh(this);
  }

  private boolean endsNow(long now) {
    if (state == State.CLOSING && outbox.isDrained()) {
      drop(Ending.WE_LEFT);
    } else if (now >= stateDeadline) {
      if (state == State.CLOSING) {
        shoutGoodbye();
      }
      drop(
          state == State.HANDSHAKE
              ? Ending.failed("the handshake was never finished")
              : Ending.WE_LEFT);
    } else if (now - lastHeard >= TIMEOUT_NANOS) {
      drop(Ending.failed("it was silent for " + TIMEOUT.toSeconds() + " s"));
    } else if (outbox.backlog() > Outbox.MAX_QUEUED_BYTES) {
      abort("it fell over " + (Outbox.MAX_QUEUED_BYTES >> 20) + " MiB behind");
    } else if (state == State.OPEN && now - TIMEOUT_NANOS >= outbox.waitingSince()) {
      abort("it acknowledged nothing for " + TIMEOUT.toSeconds() + " s");
    }
    return state == State.GONE;
  }

  /** Pings when it is time to, and returns the next such time. */
  private long keepAlive(long now) {
    if (now >= nextPing) {
      ping(Reliability.UNRELIABLE);
      nextPing = now + PING_INTERVAL;
    }
    if (now - lastReliableSend >= PING_INTERVAL) {
      ping(Reliability.RELIABLE);
    }
    return Math.min(nextPing, lastReliableSend + PING_INTERVAL);
  }

  private void ping(Reliability reliability) {
    send(new Control.Ping(host.scheduler.nowMillis()), reliability);
  }

  /** An unreliable goodbye gets past a long queue, and past a hole in the ordered stream. */
  private void shoutGoodbye() {
    transmit(outbox.outOfTurn(Control.LAYOUT.encode(new Control.Disconnect())));
  }

  private void tellPeer(Ending ending) {
    Peer told = peer;
    peer = null;
    if (told != null) {
      told.closed(ending);
    }
  }

  private void transmit(byte[] payload) {
    host.sink.accept(route, payload);
  }

  private boolean isLive() {
    return state == State.HANDSHAKE || state == State.OPEN;
  }

  private long now() {
    return host.scheduler.now();
  }
}
