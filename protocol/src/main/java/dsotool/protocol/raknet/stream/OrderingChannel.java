package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Delivers one channel's ordered messages in turn, and of its sequenced ones only the newest. It
 * serves both a peer and the reader of captures.
 */
public final class OrderingChannel<T> {
  /** Hears what becomes of each message that is not delivered at once. */
  public interface Holder<T> {
    /** The frame that gives the message's place. */
    Frame frameOf(T message);

    void held(T message);

    void released(T message);

    /** It came after its turn. */
    default void late(T message) {}
  }

  /** Under one ordering index, the sequenced messages were sent before the ordered one. */
  private static final Comparator<Frame> SENDING_ORDER =
      Comparator.comparing((Frame frame) -> !frame.reliability().isSequenced())
          .thenComparingInt(Frame::sequencingIndex);

  private final NavigableMap<Long, List<T>> early = new TreeMap<>();
  private final Holder<T> holder;
  private long expected;
  private long nextSequenced;

  public OrderingChannel(long first, Holder<T> holder) {
    this.expected = first;
    this.holder = holder;
  }

  public void add(T message, Consumer<T> deliver) {
    long index = Serial.widen(holder.frameOf(message).orderingIndex(), expected);
    if (index > expected) {
      holder.held(message);
      early.computeIfAbsent(index, unused -> new ArrayList<>(1)).add(message);
    } else {
      offer(index, message, deliver);
      release(deliver);
    }
  }

  /** How many ordering indexes wait behind a missing one. */
  public int waiting() {
    return early.size();
  }

  /** The first missing index, as it is on the wire. */
  public int expected() {
    return Serial.toWire(expected);
  }

  /** The message right behind the hole. There must be one. */
  public T firstWaiting() {
    return early.firstEntry().getValue().get(0);
  }

  /** Gives the first hole up, and delivers what waited behind it. */
  public void skipHole(Consumer<T> deliver) {
    expected = early.firstKey();
    nextSequenced = 0;
    release(deliver);
  }

  private void release(Consumer<T> deliver) {
    while (!early.isEmpty() && early.firstKey() == expected) {
      Map.Entry<Long, List<T>> turn = early.pollFirstEntry();
      turn.getValue().sort(Comparator.comparing(holder::frameOf, SENDING_ORDER));
      for (T held : turn.getValue()) {
        holder.released(held);
        offer(turn.getKey(), held, deliver);
      }
    }
  }

  private void offer(long index, T message, Consumer<T> deliver) {
    Frame frame = holder.frameOf(message);
    boolean sequenced = frame.reliability().isSequenced();
    long sequence =
        sequenced ? Serial.widen(frame.sequencingIndex(), nextSequenced) : nextSequenced;
    if (index != expected || sequence < nextSequenced) {
      holder.late(message);
      return;
    }
    expected += sequenced ? 0 : 1;
    nextSequenced = sequenced ? sequence + 1 : 0;
    deliver.accept(message);
  }
}
