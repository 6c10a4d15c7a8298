package dsotool.db.map;

import java.util.List;
import java.util.OptionalDouble;

/**
 * A row of {@code _Template_MapDifficulty}, and what {@code _Template_DifficultyFactors} says of
 * money.
 *
 * @param levelsAbovePlayer how far above its player's level the creatures of an instance are
 * @param rarities the chance in percent of {@code magic}, {@code rare} and {@code epic}, in that
 *     order
 * @param uncommon the same; empty if the data does not say
 * @param coins multiplies the coins that drop, and likewise {@code andermant}
 */
public record Difficulty(
    int levelsAbovePlayer,
    List<Double> rarities,
    OptionalDouble uncommon,
    double coins,
    double andermant) {
  public static final Difficulty UNLISTED =
      new Difficulty(0, List.of(0.0, 0.0, 0.0), OptionalDouble.empty(), 1, 1);
}
