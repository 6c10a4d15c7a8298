package dsotool.db.grammar;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A kind of damage, in the order of its number on the wire. */
public enum DamageType {
  PHYSICAL(0),
  FIRE(1),
  ICE(2),
  LIGHTNING(3),
  DARK_MAGIC(4),
  POISON(5);

  private static final Function<String, Optional<DamageType>> WORDS = Tokens.vocabulary(values());

  private final int wireNumber;

  DamageType(int wireNumber) {
    this.wireNumber = wireNumber;
  }

  public int wireNumber() {
    return wireNumber;
  }

  public static Optional<DamageType> parse(String word) {
    // The game's own name for dark magic, which some rows use.
    return word.equalsIgnoreCase("Andermagic") ? Optional.of(DARK_MAGIC) : WORDS.apply(word);
  }

  static List<DamageType> among(List<String> words) {
    return words.stream().flatMap(word -> parse(word).stream()).toList();
  }
}
