package dsotool.db.template;

import dsotool.db.grammar.Tokens;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** A class of player character. */
public enum CharClass {
  WARRIOR(0),
  MAGE(1),
  RANGER(2),
  DWARF(3),
  NIWALK(4);

  private static final Function<String, Optional<CharClass>> WORDS = Tokens.vocabulary(values());

  private final int wireNumber;

  CharClass(int wireNumber) {
    this.wireNumber = wireNumber;
  }

  public static Optional<CharClass> parse(String word) {
    return WORDS.apply(word);
  }

  public static Optional<CharClass> ofWireNumber(int number) {
    return Arrays.stream(values()).filter(each -> each.wireNumber == number).findFirst();
  }

  /** The first byte of a character's look. */
  public int wireNumber() {
    return wireNumber;
  }

  /** The name in the database. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
