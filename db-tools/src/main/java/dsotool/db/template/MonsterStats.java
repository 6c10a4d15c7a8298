package dsotool.db.template;

import dsotool.db.grammar.DamageType;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/** The numbers of a creature that change with its level and rank. */
public record MonsterStats(
    double health,
    double shield,
    double minDamage,
    double maxDamage,
    double armor,
    Map<DamageType, Double> resistances,
    double experience) {

  MonsterStats times(MonsterScaling.Factors factors) {
    Map<DamageType, Double> scaled = new EnumMap<>(DamageType.class);
    resistances.forEach((type, value) -> scaled.put(type, value * factors.resistance()));
    return new MonsterStats(
        health * factors.health(),
        shield * factors.shield(),
        minDamage * factors.minDamage(),
        maxDamage * factors.maxDamage(),
        armor,
        Collections.unmodifiableMap(scaled),
        experience * factors.experience());
  }
}
