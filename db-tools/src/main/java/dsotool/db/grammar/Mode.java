package dsotool.db.grammar;

/** How a modifier's value applies. */
public enum Mode {
  /** The value is an amount. */
  ABSOLUTE,
  /** The value is a fraction: 0.2 is a fifth more. */
  RELATIVE,
  /** The modifier is a switch, and has no amount. */
  NONE;

  /** Reads {@code mode[&condition]}. */
  static Mode parse(String text) {
    return Tokens.constant(values(), Tokens.before(text, '&')).orElse(NONE);
  }
}
