package dsotool.captures.input;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.Numbered;
import dsotool.captures.traffic.UsualPorts;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import org.jspecify.annotations.Nullable;

/** When one packet travelled, and between whom. */
record Hop(long frame, long timeMicros, Endpoint source, Endpoint target) {

  /** The same for both directions. */
  record Pair(Endpoint lower, Endpoint higher) {

    /** Written out, as a record's own is slow until the optimising compiler gets to it. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Pair pair && lower.equals(pair.lower) && higher.equals(pair.higher);
    }

    @Override
    public int hashCode() {
      return 31 * lower.hashCode() + higher.hashCode();
    }

    /** For a connection whose bytes do not tell. */
    Endpoint likelyServer() {
      return UsualPorts.isServers(higher.port()) && !UsualPorts.isServers(lower.port())
          ? higher
          : lower;
    }

    /** How a capture names the connection: the client's address, then the server's host. */
    String name(Endpoint server) {
      Endpoint client = server.equals(lower) ? higher : lower;
      return client.host() + ":" + client.port() + ">" + server.host();
    }
  }

  Pair pair() {
    return source.compareTo(target) <= 0 ? new Pair(source, target) : new Pair(target, source);
  }

  Endpoint serverIfSentBy(Side sender) {
    return sender == Side.SERVER ? source : target;
  }

  Numbered carrying(Protocol protocol, String connection, Endpoint server, Bits bytes) {
    Side from = source.equals(server) ? Side.SERVER : Side.CLIENT;
    return new Numbered(
        frame, new Payload(timeMicros, protocol, connection, server.port(), from, bytes));
  }
}
