package dsotool.db.template;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/**
 * The talents, and where their points and presets come from.
 *
 * @param freePresets how many of a category's presets everyone has
 * @param presetPrices in andermant, for each further skill preset
 * @param resetCopper what taking back one point costs, before {@code resetFactors} by level
 */
public record TalentRules(
    Catalog<Talent> all,
    List<Grant> grants,
    int freePresets,
    List<Integer> presetPrices,
    double resetCopper,
    NavigableMap<Integer, Double> resetFactors) {

  private static final int COPPER_PER_GOLD = 10_000;
  private static final int DEAREST_EXACT_RESET = 999_999;

  /** Points that come at a level of the character for skills, and else at so much experience. */
  public record Grant(Talent.Category category, long threshold, int points) {}

  /** {@code progress} is the character's level for skills, and else the category's experience. */
  public int pointsAt(Talent.Category category, long progress) {
    return grants.stream()
        .filter(grant -> grant.category == category && grant.threshold <= progress)
        .mapToInt(Grant::points)
        .sum();
  }

  public Price resetPrice(Talent.Category category, int level, int points) {
    Map.Entry<Integer, Double> factor = resetFactors.floorEntry(level);
    long copper = Math.round(resetCopper * (factor == null ? 1 : factor.getValue()) * points);
    return category == Talent.Category.FAME
        ? Price.FREE
        : Price.ofGold(copper > DEAREST_EXACT_RESET ? copper - copper % COPPER_PER_GOLD : copper);
  }
}
