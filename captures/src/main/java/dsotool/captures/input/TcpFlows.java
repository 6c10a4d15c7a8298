package dsotool.captures.input;

import dsotool.captures.Protocol;
import dsotool.captures.ps2.LobbyDetector;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Numbered;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps TCP connections apart, and finds out which end of each is the server. */
final class TcpFlows {
  private static final int MAX_FLOWS = 16_384;

  /** {@code opening} is the sequence number of the client's SYN, if that was captured. */
  private record TcpFlow(
      Endpoint server,
      @Nullable Integer opening,
      int use,
      TcpStream fromClient,
      TcpStream fromServer) {
    void finish() {
      fromClient.giveUp();
      fromServer.giveUp();
    }
  }

  private final LruMap<Hop.Pair, TcpFlow> flows = new LruMap<>(MAX_FLOWS, TcpFlow::finish);
  private final BufferBudget budget = new BufferBudget();
  private final Consumer<Numbered> payloads;
  private final Consumer<Damage> damage;

  TcpFlows(Consumer<Numbered> payloads, Consumer<Damage> damage) {
    this.payloads = payloads;
    this.damage = damage;
  }

  void accept(Segment segment) {
    Hop hop = segment.hop();
    TcpFlow flow = flows.get(hop.pair());
    if (flow != null && segment.isAck()) {
      (hop.source().equals(flow.server) ? flow.fromClient : flow.fromServer)
          .acknowledged(segment.acknowledged());
    }
    if (!segment.isSyn() && segment.data().length() == 0) {
      return;
    }
    boolean dials = segment.isSyn() && !segment.isAck();
    if (flow == null || (dials && !Objects.equals(flow.opening, segment.sequence()))) {
      if (flow != null) {
        flow.finish();
      }
      flow = open(segment, dials, flow == null ? 1 : flow.use + 1);
      flows.put(hop.pair(), flow);
    }
    (hop.source().equals(flow.server) ? flow.fromServer : flow.fromClient).accept(segment);
  }

  void finish() {
    flows.evictAll();
  }

  private TcpFlow open(Segment first, boolean dials, int use) {
    Hop hop = first.hop();
    Optional<Side> sender =
        first.isSyn()
            ? Optional.of(dials ? Side.CLIENT : Side.SERVER)
            : LobbyDetector.sender(first.data());
    Endpoint server = sender.map(hop::serverIfSentBy).orElse(hop.pair().likelyServer());
    String name = hop.pair().name(server) + (use == 1 ? "" : "#" + use);
    BiConsumer<Hop, Bits> deliver =
        (by, bytes) -> payloads.accept(by.carrying(Protocol.TCP, name, server, bytes));
    return new TcpFlow(
        server,
        dials ? first.sequence() : null,
        use,
        new TcpStream(budget, deliver, damage),
        new TcpStream(budget, deliver, damage));
  }
}
