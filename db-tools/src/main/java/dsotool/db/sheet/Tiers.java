package dsotool.db.sheet;

import dsotool.db.template.Rarity;
import java.util.Map;
import java.util.OptionalDouble;

/** One of the two tables that say how strong an enchantment is at each tier and rarity. */
public record Tiers(Map<Integer, Map<Rarity, Power>> byTier) {
  public record Power(double min, double max) {}

  /** A tier without a row counts as tier 0. Empty if the row lacks the rarity. */
  OptionalDouble powerAt(int tier, Rarity rarity, double roll) {
    Power power = byTier.getOrDefault(tier, byTier.getOrDefault(0, Map.of())).get(rarity);
    return power == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(power.min + roll * (power.max - power.min));
  }
}
