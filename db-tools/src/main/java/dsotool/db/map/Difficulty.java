package dsotool.db.map;

import java.util.List;

/**
 * A row of {@code _Template_MapDifficulty}.
 *
 * @param levelsAbovePlayer how far above its player's level the creatures of an instance are
 * @param rarities the chance in percent of {@code magic}, {@code rare} and {@code epic}, in that
 *     order
 */
public record Difficulty(int levelsAbovePlayer, List<Double> rarities) {
  public static final Difficulty UNLISTED = new Difficulty(0, List.of(0.0, 0.0, 0.0));
}
