package dsotool.db.load;

import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.MonsterScaling;
import dsotool.db.template.MonsterScaling.Factors;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads the tables that scale creatures. A factor that is absent is 1. */
final class ScalingReader {
  private ScalingReader() {}

  static MonsterScaling read(Database database) {
    return new MonsterScaling(
        Columns.byId(database, "_Template_MonsterRanks", ScalingReader::rank),
        curve(database, "_Template_MonsterLvlCurves", "Level", ScalingReader::level),
        curve(database, "_Template_XpFactors", "ActorLevel", ScalingReader::experience),
        curve(database, "_Template_DifficultyFactors", "Id", ScalingReader::difficulty));
  }

  private static NavigableMap<Integer, Factors> curve(
      Database database, String table, String key, Function<Row, Factors> factors) {
    return Collections.unmodifiableNavigableMap(
        new TreeMap<>(Columns.index(database, table, row -> (int) row.number(key, -1), factors)));
  }

  private static Factors rank(Row row) {
    return new Factors(
        row.number("HealthPointsFactor", 1),
        row.number("HealthPointsFactor", 1),
        row.number("MinDamageFactor", 1),
        row.number("MaxDamageFactor", 1),
        row.number("ResistanceFactor", 1),
        row.number("XPForKillFactor", 1));
  }

  private static Factors level(Row row) {
    double damage = row.number("ScalingMonsterDamage", 1);
    return new Factors(
        row.number("ScalingMonsterHP", 1),
        row.number("ScalingMonsterShield", 1),
        damage,
        damage,
        row.number("ResistancesProgression", 1),
        1);
  }

  private static Factors experience(Row row) {
    return new Factors(1, 1, 1, 1, 1, row.number("MonsterXPFactor", 1));
  }

  private static Factors difficulty(Row row) {
    double damage = row.number("MonsterDMG", 1);
    return new Factors(
        row.number("MonsterHP", 1),
        row.number("MonsterShield", 1),
        damage,
        damage,
        row.number("DefenseMultiplier", 1),
        row.number("XPGain", 1));
  }
}
