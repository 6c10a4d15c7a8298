package dsotool.captures.input;

import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.LruMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins the fragments of IP packets, in whatever order they come. */
final class IpFragments {
  private static final int MAX_OPEN = 256;
  private static final int MAX_PACKET_BYTES = 65_535;

  /** Ids are reused, so an old half must not be finished by a new packet. */
  private static final long PATIENCE_MICROS = 30_000_000;

  private record Key(Endpoint source, Endpoint target, int id) {}

  private static final class Partial {
    final Hop first;
    final BitSet filled = new BitSet();
    byte[] bytes = new byte[0];
    int length = -1;

    Partial(Hop first) {
      this.first = first;
    }
  }

  private final Consumer<Damage> damage;
  private final LruMap<Key, Partial> open = new LruMap<>(MAX_OPEN, this::abandon);

  IpFragments(Consumer<Damage> damage) {
    this.damage = damage;
  }

  /** The whole body, if this fragment completes it. */
  @Nullable Span add(Hop hop, int id, int position, boolean more, Span piece) {
    int end = position + piece.length();
    if (end > MAX_PACKET_BYTES) {
      damage.accept(Damage.inFrame(hop.frame(), "its IP fragment lies past the largest packet"));
      return null;
    }
    Key key = new Key(hop.source(), hop.target(), id);
    Partial partial = open.obtain(key, () -> new Partial(hop));
    if (hop.timeMicros() - partial.first.timeMicros() > PATIENCE_MICROS) {
      abandon(partial);
      partial = new Partial(hop);
      open.put(key, partial);
    }
    if (end > partial.bytes.length) {
      partial.bytes = Arrays.copyOf(partial.bytes, end);
    }
    piece.copyTo(partial.bytes, position);
    partial.filled.set(position, end);
    if (!more) {
      partial.length = end;
    }
    if (partial.length < 0 || partial.filled.nextClearBit(0) < partial.length) {
      return null;
    }
    open.remove(key);
    return new Span(partial.bytes, 0, partial.length);
  }

  void finish() {
    open.evictAll();
  }

  private void abandon(Partial partial) {
    damage.accept(
        Damage.inFrame(partial.first.frame(), "some fragments of its IP packet are missing"));
  }
}
