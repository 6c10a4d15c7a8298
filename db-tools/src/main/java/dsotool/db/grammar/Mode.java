package dsotool.db.grammar;

import java.util.Optional;
import java.util.function.Function;

/** How a modifier's value applies. */
public enum Mode {
  /** The value is an amount. */
  ABSOLUTE,
  /** The value is a fraction: 0.2 is a fifth more. */
  RELATIVE,
  /** The modifier is a switch, and has no amount. */
  NONE;

  private static final Function<String, Optional<Mode>> WORDS = Tokens.vocabulary(values());

  /** Reads {@code mode[&condition]}. */
  static Mode parse(String text) {
    return WORDS.apply(Tokens.before(text, '&')).orElse(NONE);
  }
}
