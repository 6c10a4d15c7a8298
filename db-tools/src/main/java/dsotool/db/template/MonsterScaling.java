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
  }

  /** A table that has no row for the creature leaves its numbers alone. */
  public MonsterStats scale(Monster monster, int level, int difficulty) {
    return monster
        .base()
        .times(byRank.getOrDefault(monster.rank(), Factors.NONE))
        .times(atOrBelow(byLevel, level))
        .times(atOrBelow(experienceByLevel, level))
        .times(byDifficulty.getOrDefault(difficulty, Factors.NONE));
  }

  private static Factors atOrBelow(NavigableMap<Integer, Factors> curve, int level) {
    Map.Entry<Integer, Factors> row = curve.floorEntry(level);
    return row == null ? Factors.NONE : row.getValue();
  }
}
