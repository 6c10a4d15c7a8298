package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gives each outgoing message its place in its channel, and cuts a long one into fragments. */
final class Framer {
  /**
   * Stock RakNet's allowance for all headers, which gives the live service's 1232-byte fragments.
   */
  private static final int OVERHEAD_BYTES = 60;

  private final int fragmentBits;
  private final int[] nextOrdering = new int[Frame.CHANNELS];
  private final int[] nextSequencing = new int[Frame.CHANNELS];
  private int nextSplitId;

  Framer(int mtu, Counters start) {
    fragmentBits = (mtu - OVERHEAD_BYTES) * 8;
    Arrays.fill(nextOrdering, start.serial());
    nextSplitId = start.splitId();
  }

  /** The frames still lack their reliable index, which they get when they are first sent. */
  void frame(Bits message, Reliability reliability, int channel, Consumer<Frame> out) {
    int ordering = nextOrdering[channel];
    int sequencing = nextSequencing[channel];
    if (reliability.isSequenced()) {
      // It names the next ordering index without taking it: a hole there would stall the peer.
      nextSequencing[channel] = Serial.toWire(sequencing + 1L);
    } else if (reliability.hasChannel()) {
      nextOrdering[channel] = Serial.toWire(ordering + 1L);
      nextSequencing[channel] = 0;
    }
    if (message.length() <= fragmentBits) {
      out.accept(new Frame(reliability, 0, sequencing, ordering, channel, null, message));
      return;
    }
    int count = (message.length() + fragmentBits - 1) / fragmentBits;
    BitReader rest = new BitReader(message);
    for (int index = 0; index < count; index++) {
      Bits fragment = rest.readBits(Math.min(fragmentBits, rest.remaining()));
      Frame.Split split = new Frame.Split(count, nextSplitId, index);
      out.accept(
          new Frame(reliability.whenSplit(), 0, sequencing, ordering, channel, split, fragment));
    }
    nextSplitId = (nextSplitId + 1) & 0xFFFF;
  }
}
