package dsotool.protocol.raknet.stream;

/**
 * Where a stream's counters start. Real peers start at zero; tests start just short of the wrap.
 */
public record Counters(int serial, int splitId) {
  public static final Counters ZERO = new Counters(0, 0);
}
