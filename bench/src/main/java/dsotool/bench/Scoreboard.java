package dsotool.bench;

import org.HdrHistogram.Histogram;
import java.util.Locale;

/** Prints figures beside their targets, and remembers whether any was missed. */
final class Scoreboard {
  private boolean missed;

  void figure(String what, double value, String unit) {
    System.out.printf(Locale.ROOT, "%-58s %10.2f %s%n", what, value, unit);
  }

  void atMost(String what, double value, String unit, double target) {
    missed |= !(value <= target);
    figure(what, value, String.format(Locale.ROOT, "%-3s target %s: %s", unit, target, value <= target ? "met" : "MISSED"));
  }

  int exitStatus() {
    return missed ? 1 : 0;
  }

  static double millis(Histogram nanos, double percentile) {
    return nanos.getValueAtPercentile(percentile) / 1e6;
  }
}
