package dsotool.db.template;

import dsotool.db.grammar.Tokens;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/** How rare an item is. */
public enum Rarity {
  COMMON(0),
  UNCOMMON(1),
  MAGIC(2),
  RARE(3),
  EPIC(4),
  UNIQUE(5),
  SET(6),
  MYTHIC(7);

  private static final Function<String, Optional<Rarity>> WORDS = Tokens.vocabulary(values());

  private final int number;

  Rarity(int number) {
    this.number = number;
  }

  /** Reads a name or a number. */
  public static Optional<Rarity> parse(String word) {
    return WORDS
        .apply(word)
        .or(
            () ->
                Arrays.stream(values()).filter(each -> word.equals("" + each.number)).findFirst());
  }

  public static Rarity ofNumber(int number) {
    return values()[Math.max(0, Math.min(MYTHIC.number, number))];
  }

  /** On the wire and in the store. Up to epic it is also the number of an item's enchantments. */
  public int number() {
    return number;
  }

  /** Whether items of this rarity have templates of their own. */
  public boolean isAboveEpic() {
    return number > EPIC.number;
  }
}
