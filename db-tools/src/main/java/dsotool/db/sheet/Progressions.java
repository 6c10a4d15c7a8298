package dsotool.db.sheet;

import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** {@code _Template_Progressions}: how numbers grow with the level. What it lacks is our guess. */
public final class Progressions {
  /** The columns that are the level itself unless the data says otherwise. */
  private static final Pattern GROWING =
      Pattern.compile("(damage|critical|armor|resistance|healthpoints|block)factorabsolute");

  private static final double HALVING_RATING_PER_LEVEL = 100;

  /** The numbers of one level that turn ratings into shares. */
  record Curves(double critical, double block, double armor, double resistance) {}

  private final NavigableMap<Integer, Map<String, Double>> rows;

  /** By level, and then by column in lower case. */
  public Progressions(Map<Integer, Map<String, Double>> rows) {
    this.rows = new TreeMap<>(rows);
  }

  boolean isEmpty() {
    return rows.isEmpty();
  }

  double at(int level, String column) {
    String key = column.toLowerCase(Locale.ROOT);
    Double stated = nearest(level).get(key);
    return stated != null ? stated : GROWING.matcher(key).matches() ? level : 1;
  }

  /** What a value that is written for one level is multiplied by at another. */
  double growth(int level, int reference, String column) {
    double from = at(reference, column);
    return from == 0 ? 1 : at(level, column) / from;
  }

  Curves curvesAt(int level) {
    Map<String, Double> row = nearest(level);
    return new Curves(
        row.getOrDefault("criticalchancefactor", 0.0),
        row.getOrDefault("blockchancefactor", 0.0),
        row.getOrDefault("armordamagereductionvalue", HALVING_RATING_PER_LEVEL * level),
        row.getOrDefault("resistancedamagereductionvalue", HALVING_RATING_PER_LEVEL * level));
  }

  private Map<String, Double> nearest(int level) {
    Map.Entry<Integer, Map<String, Double>> below = rows.floorEntry(level);
    Map.Entry<Integer, Map<String, Double>> above = rows.ceilingEntry(level);
    if (below == null) {
      return above == null ? Map.of() : above.getValue();
    }
    return (above != null && above.getKey() - level < level - below.getKey() ? above : below)
        .getValue();
  }
}
