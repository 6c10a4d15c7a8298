package dsotool.emulator.pc.map;

import java.util.List;

/** The running maps of one tier, and how long their ticks take. */
public record WorldStatus(List<Instance> instances, List<Ticks> ticks) {
  public record Instance(String map, int difficulty, int players, int creatures) {}

  /** One thread's latest ticks, a minute's worth at most. */
  public record Ticks(
      int count, double meanMillis, double p95Millis, double p99Millis, double maxMillis) {}
}
