package dsotool.ids.pc.cpu;

/**
 * A pointer to an object of unknown shape. Each pointer that is loaded through it is another such,
 * which remembers the offset of that load: for a function, its slot in a vtable.
 */
public final class StandIn {
  private static final long START = 0x7000_0000_0000L;
  private static final int OFFSET_BITS = 20;
  private static final long MIDDLE = 1 << (OFFSET_BITS - 1);

  /** The one that was loaded from nowhere. */
  public static final long FIRST = START + MIDDLE;

  private StandIn() {}

  public static boolean is(long value) {
    return value >>> 40 == START >>> 40;
  }

  /** The offset from which it was loaded. */
  public static int slotOf(long value) {
    return (int) ((value - START) >>> OFFSET_BITS);
  }

  static long load(long address, int size) {
    if (size < Long.BYTES) {
      // A flag is set, and a reference count does not reach zero when it is released.
      return size == Integer.BYTES ? 2 : 1;
    }
    return FIRST + (((address - MIDDLE) & 0xFFFF) << OFFSET_BITS);
  }
}
