package dsotool.captures.traffic;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;

/**
 * One whole message, however many payloads carried it.
 *
 * @param frame the payload that completed it
 * @param timeMicros since the Unix epoch; 0 if the capture has no times
 * @param index its ordering index, or its place in a TCP stream; else {@link #UNORDERED}
 */
public record Captured(
    Conversation conversation,
    long frame,
    long timeMicros,
    Side from,
    Layer layer,
    int index,
    Bits bits) {
  public static final int UNORDERED = -1;

  /** Decodes it anew on each call, so that nobody pays for fields that nobody looks at. */
  public Reading read() {
    return conversation.grammar().read(from, layer, bits);
  }
}
