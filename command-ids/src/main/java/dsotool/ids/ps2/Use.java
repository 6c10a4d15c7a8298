package dsotool.ids.ps2;

/** What the program does with a constant. */
public enum Use {
  /** Passed to a function. */
  ARGUMENT(2),
  /** Tested for equality: a verb, code or state that is handled. */
  COMPARED(3),
  /** One of a row of ids in the data. */
  TABLE(2),
  /** Written to memory: a state or an event. */
  STORED(1),
  RETURNED(1),
  /** Has a variable added, as in {@code new0} + n. */
  COMPUTED(1),

  /** Moved to the floating-point unit. */
  FLOAT(0),
  /** Part of a string. */
  TEXT(0),
  /** The limit of a range in a switch. */
  BOUND(0),
  /** Feeds a multiplication: a division or hash constant. */
  MULTIPLIED(0),
  /** A name that the queries of the game's database spell. */
  DATABASE(0);

  private final int weight;

  Use(int weight) {
    this.weight = weight;
  }

  /** How much this speaks for an id; 0 if it speaks against. */
  int weight() {
    return weight;
  }

  boolean isNoise() {
    return weight == 0;
  }
}
