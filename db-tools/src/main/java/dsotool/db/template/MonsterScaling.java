package dsotool.db.template;

import java.util.Map;
import java.util.NavigableMap;

/** The four tables that turn a creature's template into the creature that a player meets. */
public record MonsterScaling(
    Map<String, Factors> byRank,
    NavigableMap<Integer, Factors> byLevel,
    NavigableMap<Integer, Factors> experienceByLevel,
    Map<Integer, Factors> byDifficulty) {

  public static final int NORMAL_DIFFICULTY = 0;

  /** What one row of one of the tables multiplies by. */
  public record Factors(
      double health,
      double shield,
      double minDamage,
      double maxDamage,
      double resistance,
      double experience) {
    static final Factors NONE = new Factors(1, 1, 1, 1, 1, 1);

    Factors inverse() {
      return new Factors(
          over(health),
          over(shield),
          over(minDamage),
          over(maxDamage),
          over(resistance),
          over(experience));
    }

    private static double over(double factor) {
      return factor == 0 ? 1 : 1 / factor;
    }
  }

  /** A table that has no row for the creature leaves its numbers alone. */
  public MonsterStats scale(Monster monster, int level, int difficulty) {
    return monster
        .base()
        .times(byRank.getOrDefault(monster.rank(), Factors.NONE))
        .times(atOrBelow(byLevel, level))
        // A template above level 1 already includes its level's growth.
        .times(monster.level() > 1 ? atOrBelow(byLevel, monster.level()).inverse() : Factors.NONE)
        .times(atOrBelow(experienceByLevel, level))
        .times(byDifficulty.getOrDefault(difficulty, Factors.NONE));
  }

  private static Factors atOrBelow(NavigableMap<Integer, Factors> curve, int level) {
    Map.Entry<Integer, Factors> row = curve.floorEntry(level);
    return row == null ? Factors.NONE : row.getValue();
  }
}
