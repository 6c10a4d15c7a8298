package dsotool.captures.redact.pc;

import static java.util.Objects.requireNonNull;

import dsotool.captures.Payload;
import dsotool.captures.pc.PcGrammar;
import dsotool.captures.pc.RakDetector;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.LruMap;
import dsotool.protocol.Side;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.raknet.packet.Receipt;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Redacts RakNet traffic and keeps its shape: the same datagrams, resends, splits and ACKs. A name
 * can lie across two fragments, so datagrams wait here until their split messages are whole.
 */
public final class DatagramRedactor {
  private static final int MAX_SPLITS = 1024;

  private record SplitKey(int conversation, Side from, int id) {}

  /** It is kept after it is whole, because a fragment may be resent later. */
  private static final class Split {
    final int count;
    final SortedMap<Integer, Bits> pieces = new TreeMap<>();
    final Map<Integer, Bits> redacted = new HashMap<>();
    boolean settled;

    Split(int count) {
      this.count = count;
    }
  }

  /** {@code splits} has an entry for each frame, which is null for a whole message. */
  private record Waiting(
      Payload payload, @Nullable Datagram datagram, List<@Nullable Split> splits) {
    boolean isReady() {
      return splits.stream().allMatch(split -> split == null || split.settled);
    }
  }

  private final LruMap<SplitKey, Split> splits = new LruMap<>(MAX_SPLITS, this::forget);
  private final Deque<Waiting> queue = new ArrayDeque<>();
  private final BufferBudget budget = new BufferBudget();
  private final MessageRedactor messages;
  private final Consumer<Payload> out;

  public DatagramRedactor(MessageRedactor messages, Consumer<Payload> out) {
    this.messages = messages;
    this.out = out;
  }

  public void accept(Conversation conversation, Payload payload) {
    Packet packet = RakDetector.parse(payload.bytes()).orElse(null);
    if (packet instanceof Datagram datagram) {
      enqueue(conversation, payload, datagram);
    } else if (packet instanceof Receipt) {
      enqueue(new Waiting(payload, null, List.of()));
    } else if (packet == null
        || packet instanceof Offline.DiscoverReply
        || isPaddedWithData(packet)) {
      messages.losses().drop(1, payload.bytes().byteCount());
    } else {
      Bits clean = redact(conversation, payload.from(), Layer.OFFLINE, payload.bytes());
      enqueue(new Waiting(withBytes(payload, clean), null, List.of()));
    }
    if (budget.isSpent()) {
      splits.evictAll();
    }
    flush();
  }

  public void finish() {
    splits.evictAll();
    flush();
  }

  private static boolean isPaddedWithData(Packet packet) {
    return packet instanceof Offline.OpenRequest1 probe && !probe.padding().isAllZero();
  }

  private void enqueue(Conversation conversation, Payload payload, Datagram datagram) {
    List<Frame> frames = new ArrayList<>();
    List<@Nullable Split> owners = new ArrayList<>();
    for (Frame frame : datagram.frames()) {
      Frame.Split place = frame.split();
      Bits bits = frame.payload();
      frames.add(
          place != null
              ? frame
              : frame.joined(redact(conversation, payload.from(), PcGrammar.layerOf(bits), bits)));
      owners.add(place == null ? null : collect(conversation, payload.from(), place, bits));
    }
    enqueue(
        new Waiting(payload, new Datagram(datagram.flags(), datagram.number(), frames), owners));
  }

  private void enqueue(Waiting waiting) {
    queue.add(waiting);
    budget.hold(2 * waiting.payload.bytes().byteCount());
  }

  private Split collect(Conversation conversation, Side from, Frame.Split place, Bits piece) {
    SplitKey key = new SplitKey(conversation.number(), from, place.id());
    Split split = splits.obtain(key, () -> new Split(place.count()));
    if (split.count != place.count()
        || !piece.equals(split.pieces.getOrDefault(place.index(), piece))) {
      // The id has been used again, for another message.
      forget(split);
      split = new Split(place.count());
      splits.put(key, split);
    }
    if (split.pieces.putIfAbsent(place.index(), piece) == null) {
      budget.hold(piece.byteCount());
      if (split.pieces.size() == split.count) {
        settle(conversation, from, split);
      }
    }
    return split;
  }

  private void settle(Conversation conversation, Side from, Split split) {
    BitWriter joined = new BitWriter();
    split.pieces.values().forEach(joined::write);
    Bits whole = joined.toBits();
    BitReader clean = new BitReader(redact(conversation, from, PcGrammar.layerOf(whole), whole));
    split.pieces.forEach(
        (index, piece) -> split.redacted.put(index, clean.readBits(piece.length())));
    split.settled = true;
  }

  private void forget(Split split) {
    split.settled = true;
    split.pieces.values().forEach(piece -> budget.release(piece.byteCount()));
    split.pieces.clear();
  }

  private void flush() {
    while (!queue.isEmpty() && queue.peek().isReady()) {
      Waiting next = queue.remove();
      budget.release(2 * next.payload.bytes().byteCount());
      out.accept(
          next.datagram == null
              ? next.payload
              : withBytes(next.payload, rebuild(next.datagram, next.splits)));
    }
  }

  private Bits rebuild(Datagram datagram, List<@Nullable Split> owners) {
    List<Frame> frames = new ArrayList<>();
    for (Frame frame : datagram.frames()) {
      Split owner = owners.get(frames.size());
      frames.add(owner == null ? frame : redactedFragment(frame, owner));
    }
    return Bits.of(new Datagram(datagram.flags(), datagram.number(), frames).toBytes());
  }

  /** A fragment of a message that never became whole cannot be read, so it is blanked. */
  private Frame redactedFragment(Frame frame, Split owner) {
    Bits clean = owner.redacted.get(requireNonNull(frame.split()).index());
    if (clean == null) {
      clean = Bits.of(new byte[frame.payload().byteCount()], frame.payload().length());
      messages.losses().blank(clean.length());
    }
    return new Frame(
        frame.reliability(),
        frame.reliableIndex(),
        frame.sequencingIndex(),
        frame.orderingIndex(),
        frame.channel(),
        frame.split(),
        clean);
  }

  private Bits redact(Conversation conversation, Side from, Layer layer, Bits message) {
    return messages.redact(message, conversation.grammar().read(from, layer, message));
  }

  private static Payload withBytes(Payload payload, Bits bytes) {
    return new Payload(
        payload.timeMicros(),
        payload.protocol(),
        payload.connection(),
        payload.serverPort(),
        payload.from(),
        bytes);
  }
}
