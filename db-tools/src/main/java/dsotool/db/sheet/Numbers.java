package dsotool.db.sheet;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Stat;
import dsotool.db.template.PlayerClass;
import java.util.List;

/** The formulas of the client's sheet. */
@SuppressWarnings("EnumOrdinal") // An index into an array that never leaves this class.
final class Numbers {
  private static final List<Stat> STATS = List.of(Stat.values());

  private final double[] values = new double[STATS.size()];
  private final Limits limits;
  private final Progressions.Curves curves;

  Numbers(Terms terms, Basis basis) {
    limits = terms.data.limits();
    curves = terms.data.progressions().curvesAt(basis.level());
    Sums sums = new Sums();
    terms.onStats.forEach(term -> sums.add(term, term.valueWith(terms.variables)));
    for (Stat stat : STATS) {
      // A slow weapon takes speed away.
      double value =
          stat == Stat.WEAPON_SPEED ? sums.on(0, stat) : Math.max(0, formula(stat, sums));
      values[stat.ordinal()] = basis.body() == null ? value : ofPlayer(stat, value, basis.body());
    }
  }

  double get(Stat stat) {
    return values[stat.ordinal()];
  }

  double reduction(DamageType type) {
    double rating = get(Stat.resistanceTo(type));
    boolean physical = type == DamageType.PHYSICAL;
    return rating == 0
        ? 0
        : Math.min(
            physical ? limits.armorReduction() : limits.resistanceReduction(),
            rating / (rating + (physical ? curves.armor() : curves.resistance())));
  }

  private double formula(Stat stat, Sums sums) {
    return switch (stat) {
      case HEALTH_REGENERATION -> get(Stat.MAX_HEALTH) * sums.fraction(stat) + sums.amount(stat);
      case RESOURCE_REGENERATION ->
          get(Stat.MAX_RESOURCE) * sums.fraction(stat) + sums.amount(stat);
      case MIN_DAMAGE -> sums.on(get(Stat.MIN_WEAPON_DAMAGE), stat);
      case MAX_DAMAGE -> sums.on(get(Stat.MAX_WEAPON_DAMAGE), stat);
      case ATTACK_SPEED -> sums.on(1 + get(Stat.WEAPON_SPEED), stat);
      case CREATURE_DAMAGE, EXPERIENCE_GAIN, DROP_AMOUNT -> sums.on(1, stat);
      case CRITICAL_CHANCE ->
          Math.min(limits.criticalChance(), get(Stat.CRITICAL_RATING) * curves.critical());
      case CRITICAL_FACTOR ->
          Math.max(
              1, Math.min(limits.criticalFactor(), sums.on(limits.baseCriticalFactor(), stat)));
      case BLOCK_CHANCE -> Math.min(limits.blockChance(), get(Stat.BLOCK_RATING) * curves.block());
      case BLOCK_REDUCTION -> Math.min(limits.blockReduction(), sums.on(0, stat));
      default -> sums.on(0, stat);
    };
  }

  private double ofPlayer(Stat stat, double value, PlayerClass.Body body) {
    return switch (stat) {
      case MAX_HEALTH, MAX_RESOURCE -> (double) Math.round(value);
      case HEALTH_REGENERATION -> value / body.health().seconds();
      case RESOURCE_REGENERATION -> value / body.resource().seconds();
      case MIN_DAMAGE, MAX_DAMAGE -> Math.max(1, value);
      case ATTACK_SPEED -> Math.max(body.slowestAttack(), value);
      case RUN_SPEED -> Math.max(limits.slowestRun(), Math.min(limits.fastestRun(), value));
      default -> value;
    };
  }
}
