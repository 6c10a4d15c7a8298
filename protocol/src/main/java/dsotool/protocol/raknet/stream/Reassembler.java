package dsotool.protocol.raknet.stream;

import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Joins fragments into messages, to the exact bit. */
final class Reassembler {
  /** The largest message seen live needs 950 at the usual MTU, and 2,300 at the smallest. */
  static final int MAX_FRAGMENTS = 4096;

  /** A window of 512 frames can leave this many two-part messages half done. */
  static final int MAX_OPEN = 256;

  private record Partial(int count, SortedMap<Integer, Bits> fragments) {}

  private final Map<Integer, Partial> open = new HashMap<>();
  private final Budget budget;

  Reassembler(Budget budget) {
    this.budget = budget;
  }

  /**
   * The whole message if this fragment completes it. One that contradicts its fellows is dropped.
   */
  @Nullable Bits add(Frame.Split split, Bits fragment) {
    if (Integer.compareUnsigned(split.count(), MAX_FRAGMENTS) > 0) {
      throw new LimitException(
          "it announced a message of " + Integer.toUnsignedString(split.count()) + " fragments");
    }
    Partial partial =
        open.computeIfAbsent(split.id(), id -> new Partial(split.count(), new TreeMap<>()));
    if (partial.count != split.count()
        || partial.fragments.putIfAbsent(split.index(), fragment) != null) {
      return null;
    }
    budget.hold(fragment);
    if (partial.fragments.size() == partial.count) {
      open.remove(split.id());
      return join(partial);
    }
    if (open.size() > MAX_OPEN) {
      throw new LimitException("it left over " + MAX_OPEN + " split messages unfinished");
    }
    return null;
  }

  int unfinished() {
    return open.size();
  }

  private Bits join(Partial partial) {
    BitWriter whole = new BitWriter();
    for (Bits fragment : partial.fragments.values()) {
      whole.write(fragment);
      budget.release(fragment);
    }
    return whole.toBits();
  }
}
