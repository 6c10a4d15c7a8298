package dsotool.captures;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import org.jspecify.annotations.Nullable;

/**
 * What one send or receive moved.
 *
 * @param timeMicros since the Unix epoch
 * @param connection tells this conversation from others with the same server port
 * @param origin present if it was recorded inside a client
 */
public record Payload(
    long timeMicros,
    Protocol protocol,
    String connection,
    int serverPort,
    Side from,
    Bits bytes,
    @Nullable Origin origin) {

  /**
   * What only the client's own process can tell.
   *
   * @param truncated whether the datagram was longer than the buffer that received it
   */
  public record Origin(int pid, int localPort, boolean truncated) {}

  public Payload(
      long timeMicros,
      Protocol protocol,
      String connection,
      int serverPort,
      Side from,
      Bits bytes) {
    this(timeMicros, protocol, connection, serverPort, from, bytes, null);
  }

  /** What a client sent, or else received. */
  public static Payload insideClient(
      long timeMicros,
      Protocol protocol,
      String connection,
      int serverPort,
      boolean sent,
      byte[] bytes,
      Origin origin) {
    Side from = sent ? Side.CLIENT : Side.SERVER;
    return new Payload(timeMicros, protocol, connection, serverPort, from, Bits.of(bytes), origin);
  }
}
