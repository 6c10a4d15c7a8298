package dsotool.emulator.pc.map;

import dsotool.protocol.pc.value.Ticks;
import java.util.Arrays;

/** How long the latest ticks of one loop took. */
final class TickTimes {
  private static final double NANOS_PER_MILLI = 1e6;

  private final long[] nanos = new long[60 * Ticks.PER_SECOND];
  private long count;

  void add(long duration) {
    nanos[(int) (count++ % nanos.length)] = duration;
  }

  WorldStatus.Ticks summary() {
    long[] sorted = Arrays.stream(nanos).limit(count).sorted().toArray();
    return sorted.length == 0
        ? new WorldStatus.Ticks(0, 0, 0, 0, 0)
        : new WorldStatus.Ticks(
            sorted.length,
            Arrays.stream(sorted).average().orElseThrow() / NANOS_PER_MILLI,
            sorted[(int) Math.ceil(sorted.length * 0.95) - 1] / NANOS_PER_MILLI,
            sorted[(int) Math.ceil(sorted.length * 0.99) - 1] / NANOS_PER_MILLI,
            sorted[sorted.length - 1] / NANOS_PER_MILLI);
  }
}
