package dsotool.net.simulated;

import dsotool.net.PortException;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** TCP in memory: every send arrives whole and in order, after the link's latency. */
final class SimulatedTcp {
  private final Scheduler scheduler;
  private final Supplier<Duration> latency;
  private final Map<Address, Listener> listeners = new HashMap<>();

  SimulatedTcp(Scheduler scheduler, Supplier<Duration> latency) {
    this.scheduler = scheduler;
    this.latency = latency;
  }

  TcpPort listen(Address local, Function<TcpConnection, TcpReceiver> accepted) {
    Listener listener = new Listener(local, accepted);
    if (listeners.putIfAbsent(local, listener) != null) {
      throw new PortException(PortException.Reason.TAKEN, "address in use");
    }
    return listener;
  }

  void connect(
      Route route, Function<TcpConnection, TcpReceiver> connected, Consumer<String> failed) {
    scheduler.after(
        latency.get(),
        () -> {
          Address to = route.remote();
          Listener listener =
              listeners.getOrDefault(to, listeners.get(new Address(Address.ANY, to.port())));
          if (listener == null) {
            failed.accept("Connection refused");
            return;
          }
          End client = new End(route);
          End server = new End(new Route(to, route.local()));
          client.peer = server;
          server.peer = client;
          server.receiver = listener.accepted.apply(server);
          client.receiver = connected.apply(client);
        });
  }

  void stall(TcpConnection end) {
    ((End) end).stalled = true;
  }

  void closePorts() {
    listeners.clear();
  }

  private final class Listener implements TcpPort {
    private final Address address;
    private final Function<TcpConnection, TcpReceiver> accepted;

    Listener(Address address, Function<TcpConnection, TcpReceiver> accepted) {
      this.address = address;
      this.accepted = accepted;
    }

    @Override
    public Address address() {
      return address;
    }

    @Override
    public void close() {
      listeners.remove(address, this);
    }
  }

  private final class End implements TcpConnection {
    private final Route route;
    private End peer = this;
    private TcpReceiver receiver = TcpReceiver.DEAF;
    private boolean open = true;
    private boolean stalled;
    private long unsentBytes;
    private long lastArrival;

    End(Route route) {
      this.route = route;
    }

    @Override
    public Route route() {
      return route;
    }

    @Override
    public void send(byte[] bytes) {
      if (peer.stalled) {
        unsentBytes += bytes.length;
      } else if (open) {
        carry(() -> peer.receiver.received(bytes.clone()));
      }
    }

    @Override
    public long unsentBytes() {
      return unsentBytes;
    }

    @Override
    public void close() {
      if (open) {
        open = false;
        scheduler.after(Duration.ZERO, () -> receiver.closed());
        carry(peer::close);
      }
    }

    /** Nothing overtakes what went before it, even if the link has become faster. */
    private void carry(Runnable arrival) {
      lastArrival = Math.max(lastArrival, scheduler.now() + latency.get().toNanos());
      scheduler
          .alarm(
              () -> {
                if (peer.open) {
                  arrival.run();
                }
              })
          .setAt(lastArrival);
    }
  }
}
