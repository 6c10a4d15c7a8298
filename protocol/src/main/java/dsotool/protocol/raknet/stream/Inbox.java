package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.wire.Bits;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns frames, in whatever order and however often they arrive, into whole messages in order. */
public final class Inbox {
  private final SeenIndexes seen;
  private final Reassembler reassembler;

  @SuppressWarnings({"unchecked", "rawtypes"}) // Java makes no generic array.
  private final @Nullable OrderingChannel<Frame>[] channels = new OrderingChannel[Frame.CHANNELS];

  private final Counters start;
  private final Budget budget;

  public Inbox(Counters start, Budget budget) {
    this.start = start;
    this.budget = budget;
    seen = new SeenIndexes(start.serial());
    reassembler = new Reassembler(budget);
  }

  /**
   * Takes a valid frame, and delivers each message that it makes ready as an unsplit frame.
   *
   * @throws LimitException if the peer has gone past a limit
   */
  public void add(Frame frame, Consumer<Frame> deliver) {
    if (frame.reliability().isReliable() && !seen.add(frame.reliableIndex())) {
      return;
    }
    Frame whole = frame;
    if (frame.split() != null) {
      Bits message = reassembler.add(frame.split(), frame.payload());
      if (message == null) {
        return;
      }
      whole = frame.joined(message);
    }
    if (whole.reliability().hasChannel()) {
      channel(whole.channel()).add(whole, deliver);
    } else {
      deliver.accept(whole);
    }
  }

  /** Whether anything waits for a fragment or an ordering index that has not come. */
  public boolean hasHole() {
    return reassembler.unfinished() > 0
        || Arrays.stream(channels).anyMatch(channel -> channel != null && channel.waiting() > 0);
  }

  private OrderingChannel<Frame> channel(int number) {
    OrderingChannel<Frame> channel = channels[number];
    if (channel == null) {
      channel = new OrderingChannel<>(start.serial(), budget);
      channels[number] = channel;
    }
    return channel;
  }
}
