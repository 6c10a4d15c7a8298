package dsotool.captures.traffic;

import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;

/**
 * One whole message, however many payloads carried it.
 *
 * @param tier with {@code grammar}, what was known of the connection when the message came
 * @param frame the payload that completed it
 * @param timeMicros since the Unix epoch; 0 if the capture has no times
 * @param index its ordering index, or its place in a TCP stream; else {@link #UNORDERED}
 */
public record Captured(
    Conversation conversation,
    String tier,
    Grammar grammar,
    long frame,
    long timeMicros,
    Side from,
    Layer layer,
    int index,
    Bits bits) {
  public static final int UNORDERED = -1;

  public Captured(
      Conversation conversation,
      long frame,
      long timeMicros,
      Side from,
      Layer layer,
      int index,
      Bits bits) {
    this(
        conversation,
        conversation.tier(),
        conversation.grammar(),
        frame,
        timeMicros,
        from,
        layer,
        index,
        bits);
  }

  /** The same with other bits, and with what is known of its connection by now. */
  public Captured with(Bits others) {
    return new Captured(conversation, frame, timeMicros, from, layer, index, others);
  }

  /** Decodes it anew on each call, so that nobody pays for fields that nobody looks at. */
  public Reading read() {
    return grammar.read(from, layer, bits);
  }
}
