package dsotool.emulator.pc.world.rule;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Mode;
import dsotool.db.template.Levels;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.PlayerClass;
import java.util.List;
import java.util.Map;

/** An actor's numbers: for each, the sum of its amounts, raised by the sum of its fractions. */
public final class Stats {
  private static final int COUNT = Stat.values().length;

  private final double[] amounts;
  private final double[] fractions;

  private Stats(double[] amounts, double[] fractions) {
    this.amounts = amounts;
    this.fractions = fractions;
  }

  public static Stats of(PlayerClass playerClass, int level) {
    Levels.Level row = playerClass.levels().at(level);
    PlayerClass.Body body = playerClass.body();
    return basics(row.health(), body.armor(), body.resistances())
        .add(Stat.MAX_RESOURCE, row.resource())
        .add(Stat.MIN_DAMAGE, row.damage() * (1 - Rules.DAMAGE_SPREAD))
        .add(Stat.MAX_DAMAGE, row.damage() * (1 + Rules.DAMAGE_SPREAD))
        .add(Stat.HEALTH_REGENERATION, body.healthRegeneration())
        .add(Stat.RESOURCE_REGENERATION, body.resourceRegeneration());
  }

  public static Stats of(MonsterStats monster, Tuning tuning) {
    double health = tuning.creatureHealth() != null ? tuning.creatureHealth() : monster.health();
    return basics(health, monster.armor(), monster.resistances())
        .add(Stat.MIN_DAMAGE, monster.minDamage())
        .add(Stat.MAX_DAMAGE, monster.maxDamage());
  }

  @SuppressWarnings("EnumOrdinal") // An index into arrays that never leave this class.
  public double get(Stat stat) {
    return Math.max(0, amounts[stat.ordinal()] * (1 + fractions[stat.ordinal()]));
  }

  public Stats copy() {
    return new Stats(amounts.clone(), fractions.clone());
  }

  /** Applies one modifier of an enchantment or an effect. */
  @SuppressWarnings("EnumOrdinal")
  public void modify(String attribute, Mode mode, List<String> targets, double value) {
    for (Stat stat : Stat.changedBy(attribute, mode, targets)) {
      (mode == Mode.RELATIVE ? fractions : amounts)[stat.ordinal()] += value;
    }
  }

  private static Stats basics(double health, double armor, Map<DamageType, Double> resistances) {
    Stats stats =
        new Stats(new double[COUNT], new double[COUNT])
            .add(Stat.MAX_HEALTH, health)
            .add(Stat.SPEED, 1)
            .add(Stat.ATTACK_SPEED, 1)
            .add(Stat.ARMOR, armor);
    resistances.forEach((type, value) -> stats.add(Stat.resistanceTo(type), value));
    return stats;
  }

  @SuppressWarnings("EnumOrdinal")
  private Stats add(Stat stat, double amount) {
    amounts[stat.ordinal()] += amount;
    return this;
  }
}
