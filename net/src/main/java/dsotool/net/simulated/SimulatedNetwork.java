package dsotool.net.simulated;

import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.PortException;
import dsotool.net.Subnets;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Runs every loop and worker on the caller's thread, and only inside {@link #runUntil}. */
public final class SimulatedNetwork implements Network, Loop {

  private static final int FIRST_FREE_PORT = 40_000;

  private final Scheduler scheduler = new Scheduler();
  private final Map<Address, Port> ports = new HashMap<>();
  private final List<DatagramSink> taps = new ArrayList<>();
  private final SimulatedTcp tcp = new SimulatedTcp(scheduler, () -> this.link.latency());
  private final RandomGenerator random;
  private final Map<String, Integer> names = new HashMap<>();
  private Instant start = Instant.parse("2026-01-01T00:00:00Z");
  private Link link = Link.PERFECT;
  private BiPredicate<Route, byte[]> dropped = (route, payload) -> false;
  private int nextFreePort = FIRST_FREE_PORT;

  public SimulatedNetwork(long seed) {
    random = new SplittableRandom(seed);
  }

  public void setLink(Link newLink) {
    link = newLink;
  }

  /** Shows every datagram as it is sent, with the sender's route. */
  public void tap(DatagramSink tap) {
    taps.add(tap);
  }

  /** Drops the datagrams that match, besides those that the link loses. */
  public void dropWhen(BiPredicate<Route, byte[]> rule) {
    dropped = rule;
  }

  public void runFor(Duration duration) {
    runUntil(() -> false, duration);
  }

  @Override
  public boolean runUntil(BooleanSupplier condition, Duration patience) {
    long end = scheduler.now() + patience.toNanos();
    while (true) {
      long next = scheduler.runDue();
      if (condition.getAsBoolean()) {
        return true;
      }
      if (scheduler.now() >= end) {
        return false;
      }
      scheduler.advanceTo(Math.min(next, end));
    }
  }

  @Override
  public Loop newLoop(String name) {
    return this;
  }

  @Override
  public Executor newWorker(String name) {
    return this;
  }

  @Override
  public InstantSource calendar() {
    return () -> start.plusNanos(scheduler.now());
  }

  /** Sets the calendar forward or back, as a person or a time server would. */
  public void shiftCalendar(Duration shift) {
    start = start.plus(shift);
  }

  public void name(String host, int ip) {
    names.put(host, ip);
  }

  @Override
  public OptionalInt resolve(String host) {
    return names.containsKey(host) ? OptionalInt.of(names.get(host)) : Address.parseIp(host);
  }

  @Override
  public Subnets subnets() {
    return Subnets.UNKNOWN;
  }

  @Override
  public Scheduler scheduler() {
    return scheduler;
  }

  @Override
  public void execute(Runnable task) {
    scheduler.after(Duration.ZERO, task);
  }

  @Override
  public <T> T call(Supplier<T> task) {
    return task.get();
  }

  @Override
  public UdpPort bindUdp(Address local, Set<Integer> replyFrom) {
    Port port = new Port(local.port() == 0 ? new Address(local.ip(), nextFreePort++) : local);
    if (ports.putIfAbsent(port.address, port) != null) {
      throw new PortException(PortException.Reason.TAKEN, "address in use");
    }
    return port;
  }

  @Override
  public TcpPort listenTcp(Address local, Function<TcpConnection, TcpReceiver> accepted) {
    return tcp.listen(
        local.port() == 0 ? new Address(local.ip(), nextFreePort++) : local, accepted);
  }

  @Override
  public void connectTcp(
      int localIp,
      Address remote,
      Function<TcpConnection, TcpReceiver> connected,
      Consumer<String> failed) {
    int ip = localIp == Address.ANY ? Address.LOOPBACK : localIp;
    tcp.connect(new Route(new Address(ip, nextFreePort++), remote), connected, failed);
  }

  /** Makes this end of a connection stop reading, so that what is sent to it piles up. */
  public void stall(TcpConnection end) {
    tcp.stall(end);
  }

  @Override
  public void close() {
    ports.clear();
    tcp.closePorts();
  }

  private void carry(Address from, Address to, byte[] payload) {
    long jitter = link.jitter().isZero() ? 0 : random.nextLong(link.jitter().toNanos());
    scheduler.after(
        link.latency().plusNanos(jitter),
        () -> {
          Port port = ports.getOrDefault(to, ports.get(new Address(Address.ANY, to.port())));
          if (port != null) {
            port.receiver.accept(new Route(to, from), payload);
          }
        });
  }

  private final class Port implements UdpPort {
    private final Address address;
    private DatagramSink receiver = (route, payload) -> {};

    Port(Address address) {
      this.address = address;
    }

    @Override
    public Address address() {
      return address;
    }

    @Override
    public void listen(DatagramSink newReceiver) {
      receiver = newReceiver;
    }

    @Override
    public void accept(Route route, byte[] payload) {
      taps.forEach(tap -> tap.accept(route, payload));
      if (ports.get(address) != this
          || dropped.test(route, payload)
          || random.nextDouble() < link.loss()) {
        return;
      }
      Address from =
          route.local().ip() == Address.ANY ? Address.loopback(address.port()) : route.local();
      carry(from, route.remote(), payload);
      if (random.nextDouble() < link.duplication()) {
        carry(from, route.remote(), payload);
      }
    }

    @Override
    public void close() {
      ports.remove(address, this);
    }
  }
}
