package dsotool.captures.traffic;

import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that stand alone, with no connection around them. What the line does not say is null.
 *
 * @param number of the line in its file
 * @param bits the exact length of a message
 */
public record BareLine(
    long number,
    Bits bytes,
    @Nullable Integer bits,
    @Nullable Form form,
    @Nullable Side from,
    @Nullable String build) {
  /** What the bytes are. */
  public enum Form {
    DATAGRAM,
    MESSAGE,
    LOBBY
  }

  /** The line as the one payload of a connection. */
  public Numbered asPayload(Protocol protocol, Side sender) {
    return new Numbered(number, new Payload(0, protocol, "line " + number, 0, sender, bytes));
  }
}
