package dsotool.captures.input;

import dsotool.captures.Protocol;
import dsotool.captures.pc.RakDetector;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Numbered;
import dsotool.protocol.Side;
import dsotool.protocol.raknet.packet.Packet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A pcap does not say who the server is. This finds out, and labels each datagram. */
final class UdpFlows {
  private static final int MAX_FLOWS = 16_384;

  /** How many ACKs and pings may wait for a datagram that tells, before the ports decide. */
  private static final int MAX_UNDECIDED = 64;

  private static final class UdpFlow {
    final Hop.Pair pair;
    final List<Segment> undecided = new ArrayList<>(0);
    @Nullable Endpoint server;
    String name = "";

    UdpFlow(Hop.Pair pair) {
      this.pair = pair;
    }
  }

  private final LruMap<Hop.Pair, UdpFlow> flows = new LruMap<>(MAX_FLOWS, this::guess);
  private final BufferBudget budget = new BufferBudget();

  private final Consumer<Numbered> payloads;

  UdpFlows(Consumer<Numbered> payloads) {
    this.payloads = payloads;
  }

  void accept(Segment datagram) {
    Hop hop = datagram.hop();
    Hop.Pair pair = hop.pair();
    UdpFlow flow = flows.get(pair);
    if (flow == null) {
      flow = new UdpFlow(pair);
      flows.put(pair, flow);
    }
    if (flow.server != null) {
      payloads.accept(hop.carrying(Protocol.UDP, flow.name, flow.server, datagram.data()));
      return;
    }
    flow.undecided.add(datagram);
    budget.hold(datagram.data().byteCount());
    Optional<Packet> packet = RakDetector.parse(datagram.data());
    Optional<Side> sender =
        packet.flatMap(sound -> RakDetector.sender(sound, datagram.data().firstByte()));
    if (sender.isPresent()) {
      decide(flow, hop.serverIfSentBy(sender.get()));
    } else if (packet.isEmpty() && flow.undecided.size() == 1) {
      // Other traffic settles nothing: RakNet may yet use the same two ports.
      release(flow, pair.likelyServer());
    } else if (flow.undecided.size() >= MAX_UNDECIDED || budget.isSpent()) {
      guess(flow);
    }
  }

  void finish() {
    flows.evictAll();
  }

  private void guess(UdpFlow flow) {
    if (flow.server == null) {
      decide(flow, flow.pair.likelyServer());
    }
  }

  private void decide(UdpFlow flow, Endpoint server) {
    flow.server = server;
    release(flow, server);
  }

  private void release(UdpFlow flow, Endpoint server) {
    flow.name = flow.pair.name(server);
    for (Segment held : flow.undecided) {
      budget.release(held.data().byteCount());
      payloads.accept(held.hop().carrying(Protocol.UDP, flow.name, server, held.data()));
    }
    flow.undecided.clear();
  }
}
