package dsotool.db.template;

import dsotool.db.grammar.Tokens;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A talent, a trait or a focus talent. It acts through its effects.
 *
 * @param branch its {@code CategoryTemplate}; empty for none
 * @param stackEffectId what its ranks after the first add; empty if they stack the base effect
 */
public record Talent(
    String id,
    Category category,
    Set<CharClass> classes,
    String branch,
    int unlockLevel,
    int maxRank,
    Costs costs,
    String baseEffectId,
    String stackEffectId)
    implements Template {

  /** In the order of their numbers on the wire. */
  public enum Category {
    SKILL(0, 8),
    KNOWLEDGE(1, 4),
    GROUP(2, 4),
    FAME(3, 1);

    private static final Function<String, Optional<Category>> WORDS = Tokens.vocabulary(values());

    private final int wireNumber;
    private final int presets;

    Category(int wireNumber, int presets) {
      this.wireNumber = wireNumber;
      this.presets = presets;
    }

    public static Optional<Category> parse(String word) {
      return WORDS.apply(word);
    }

    public static Optional<Category> ofWireNumber(int number) {
      return Arrays.stream(values()).filter(each -> each.wireNumber == number).findFirst();
    }

    public int presets() {
      return presets;
    }
  }

  /** In points. */
  public record Costs(int unlock, double perRank, double growth) {}

  /** What all the ranks up to this one cost together. */
  public int pointsFor(int rank) {
    int points = rank > 0 ? costs.unlock : 0;
    for (int each = 2; each <= rank; each++) {
      points += (int) Math.round(costs.perRank * (1 + costs.growth * (each - 2)));
    }
    return points;
  }
}
