package dsotool.emulator.ps2.relay;

import dsotool.emulator.ps2.saved.Matches;
import dsotool.net.UdpPort;
import dsotool.protocol.Route;
import dsotool.protocol.time.Rate;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One match's way through the relay. Each endpoint is learnt from its first datagram. */
final class RelayRoute {
  private static final Duration IDLE = Duration.ofMinutes(20);

  /** A NAT may give a console a new port. It is believed once the old one is silent for so long. */
  private static final Duration PORT_SILENCE = Duration.ofSeconds(2);

  final Matches.Relayed match;
  final Seat host = new Seat();
  final Seat guest = new Seat();
  private long lastUsed;

  RelayRoute(Matches.Relayed match, long now) {
    this.match = match;
    lastUsed = now;
  }

  /** One console's two endpoints. */
  static final class Seat {
    final Endpoint race = new Endpoint();
    final Endpoint ping = new Endpoint();
  }

  static final class Endpoint {
    /** The game's rate is not known; this is far above what a modem of its day could carry. */
    private final Rate rate = new Rate(/* perSecond= */ 500, /* burst= */ 500);

    private @Nullable UdpPort port;
    private @Nullable Route route;
    private long lastHeard;
  }

  /**
   * Forwards a datagram from the socket that its recipient dialled, so that it passes a NAT. Until
   * the other side is known it is dropped, and the console sends it again.
   */
  void carry(Endpoint from, Endpoint to, UdpPort port, Route route, byte[] payload, long now) {
    if (from.route == null || now - from.lastHeard >= PORT_SILENCE.toNanos()) {
      from.port = port;
      from.route = route;
    }
    if (route.equals(from.route) && from.rate.take(now)) {
      lastUsed = now;
      from.lastHeard = now;
      if (to.port != null && to.route != null) {
        to.port.accept(to.route, payload);
      }
    }
  }

  boolean isIdle(long now) {
    return now - lastUsed > IDLE.toNanos();
  }
}
