package dsotool.captures.input;

import dsotool.captures.ps2.LobbyDetector;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Damage;
import dsotool.protocol.wire.Bits;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One direction of a TCP connection: each byte once and in order. An empty payload marks a gap. */
final class TcpStream {
  private static final int MAX_EARLY_SEGMENTS = 1024;

  private final NavigableMap<Long, Segment> early = new TreeMap<>();
  private final BufferBudget budget;
  private final BiConsumer<Hop, Bits> deliver;
  private final Consumer<Damage> damage;
  private boolean started;
  private boolean isLobby;

  /** The next sequence number, which here never wraps. */
  private long next;

  /** The other side has all that lies before this, so none of it will be sent again. */
  private long received = Long.MIN_VALUE;

  TcpStream(BufferBudget budget, BiConsumer<Hop, Bits> deliver, Consumer<Damage> damage) {
    this.budget = budget;
    this.deliver = deliver;
    this.damage = damage;
  }

  void accept(Segment segment) {
    int first = segment.sequence() + (segment.isSyn() ? 1 : 0);
    if (!started) {
      started = true;
      next = first;
    }
    int ahead = first - (int) next;
    long start = next + ahead;
    Segment rival = early.get(start);
    if (rival != null) {
      if (rival.data().length() >= segment.data().length()) {
        return;
      }
      budget.release(rival.data().byteCount());
    }
    early.put(start, segment);
    budget.hold(segment.data().byteCount());
    release();
    skipHolesUpTo(received);
    if (early.size() > MAX_EARLY_SEGMENTS || budget.isSpent()) {
      giveUp();
    }
  }

  void acknowledged(int sequence) {
    if (started) {
      int ahead = sequence - (int) next;
      received = Math.max(received, next + ahead);
      skipHolesUpTo(received);
    }
  }

  void giveUp() {
    skipHolesUpTo(Long.MAX_VALUE);
  }

  private void skipHolesUpTo(long end) {
    while (!early.isEmpty() && early.firstKey() <= end) {
      Segment behind = early.firstEntry().getValue();
      // A gap in somebody's download is no news.
      if (isLobby || LobbyDetector.isLobby(behind.data())) {
        damage.accept(
            Damage.inFrame(
                behind.hop().frame(),
                (early.firstKey() - next) + " bytes of TCP are missing before it"));
      }
      deliver.accept(behind.hop(), Bits.EMPTY);
      next = early.firstKey();
      release();
    }
  }

  private void release() {
    while (!early.isEmpty() && early.firstKey() <= next) {
      Map.Entry<Long, Segment> turn = early.pollFirstEntry();
      Bits data = turn.getValue().data();
      budget.release(data.byteCount());
      long repeated = next - turn.getKey();
      if (repeated < data.byteCount()) {
        Bits fresh = BitEdits.slice(data, (int) repeated * 8, data.length() - (int) repeated * 8);
        next += fresh.byteCount();
        isLobby = isLobby || LobbyDetector.isLobby(fresh);
        deliver.accept(turn.getValue().hop(), fresh);
      }
    }
  }
}
