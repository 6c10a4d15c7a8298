package dsotool.protocol.pc.layout;

import org.jspecify.annotations.Nullable;

/** What follows {@code if}, as it is written. */
sealed interface Condition {
  /**
   * Compares an earlier field. A field by itself is compared with zero, and negated.
   *
   * @param field a name, or a path such as {@code faction.type}
   * @param literal null if {@code other} is given, or the field stands by itself
   * @param other a second field
   */
  record Compare(
      String field, boolean equal, @Nullable Literal literal, @Nullable String other, Place place)
      implements Condition {}

  /** The sender or a quirk, such as {@code @server}. */
  record Switch(String name, Place place) implements Condition {}

  record Not(Condition inner) implements Condition {}

  record And(Condition left, Condition right) implements Condition {}

  record Or(Condition left, Condition right) implements Condition {}
}
