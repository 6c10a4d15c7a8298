package dsotool.ids.pc.x86;

import org.jspecify.annotations.Nullable;

/**
 * The stores made so far, newest first. It is immutable, so the two sides of a branch share it.
 * Addresses with different symbols are taken not to overlap.
 */
final class Memory {
  static final Memory UNTOUCHED = new Memory(Value.ZERO, 0, Value.ZERO, null);

  /** How many stores a load looks back over. */
  private static final int REACH = 512;

  private final Value address;
  private final int size;
  private final Value value;
  private final @Nullable Memory earlier;
  private final int depth;

  private Memory(Value address, int size, Value value, @Nullable Memory earlier) {
    this.address = address;
    this.size = size;
    this.value = value;
    this.earlier = earlier;
    this.depth = earlier == null ? 0 : earlier.depth + 1;
  }

  Memory store(Value address, int size, Value value) {
    return new Memory(address, size, value, depth < 2 * REACH ? this : newest(REACH));
  }

  private Memory newest(int count) {
    return count == 0 || earlier == null
        ? UNTOUCHED
        : new Memory(address, size, value, earlier.newest(count - 1));
  }

  /** What lies at {@code from}, not yet cut to length; null if no store has touched it. */
  @Nullable Value load(Value from, int length) {
    for (Memory store = this; store.earlier != null; store = store.earlier) {
      long skipped = from.offset() - store.address.offset();
      if (from.sharesSymbolWith(store.address) && skipped < store.size && skipped > -length) {
        return store.part(skipped, length);
      }
    }
    return null;
  }

  private Value part(long skipped, int length) {
    if (skipped < 0 || skipped + length > size) {
      return Value.unknown();
    }
    if (value.isConstant()) {
      // The only constant wider than a long is a zeroed vector.
      return skipped < Long.BYTES ? Value.of(value.offset() >>> (8 * skipped)) : Value.ZERO;
    }
    return length == size ? value : Value.unknown();
  }
}
