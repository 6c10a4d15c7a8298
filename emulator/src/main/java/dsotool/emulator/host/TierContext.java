package dsotool.emulator.host;

import dsotool.captures.Payload;
import dsotool.emulator.console.OperatorConsole;
import dsotool.emulator.store.Store;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.PortException;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.Side;
import dsotool.protocol.time.Scheduler;
import dsotool.protocol.wire.Bits;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that a tier is given from outside.
 *
 * @param token names this run of the tier in the {@link TierRegistry}
 * @param capture takes every payload, if a capture was asked for
 */
public record TierContext(
    Tier tier,
    String token,
    Hosting hosting,
    PeerAddresses addresses,
    Network network,
    Loop loop,
    BlockingExecutor blocking,
    Store store,
    TierRegistry registry,
    TierLog log,
    ChatLog chatLog,
    OperatorConsole console,
    InstantSource calendar,
    SplittableRandom random,
    @Nullable Consumer<Payload> capture) {

  public Scheduler scheduler() {
    return loop.scheduler();
  }

  /** Opens the tier's port; what passes through it is captured. */
  public UdpPort bindUdp() {
    return bindUdp(hosting.local(tier).port());
  }

  /** The same for a tier that has several ports. */
  public UdpPort bindUdp(int number) {
    UdpPort port =
        open(
            new Address(hosting.bindIp(), number),
            local -> loop.bindUdp(local, Set.of(hosting.advertisedIp())));
    return capture == null ? port : new CapturedPort(port, this::record);
  }

  /** Opens the tier's port. Its connections are captured by whoever calls {@link #record}. */
  public TcpPort listenTcp(Function<TcpConnection, TcpReceiver> accepted) {
    return open(hosting.local(tier), local -> loop.listenTcp(local, accepted));
  }

  private <P> P open(Address local, Function<Address, P> opener) {
    try {
      return opener.apply(local);
    } catch (PortException e) {
      throw new ListenException(tier, local, e);
    }
  }

  /** Adds a payload to the capture, if there is one. */
  public void record(Route route, Side from, byte[] payload) {
    if (capture != null) {
      long micros = ChronoUnit.MICROS.between(Instant.EPOCH, calendar.instant());
      capture.accept(
          new Payload(
              micros,
              tier.protocol(),
              route.remote().toString(),
              route.local().port(),
              from,
              Bits.of(payload)));
    }
  }
}
