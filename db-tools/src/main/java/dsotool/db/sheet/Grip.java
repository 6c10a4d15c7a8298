package dsotool.db.sheet;

import dsotool.db.grammar.Modifier;
import java.util.EnumSet;
import java.util.Set;

/** What a character's hands hold, which some modifiers ask for. */
public enum Grip {
  SMALL_WEAPON("SmallWeapon"),
  LARGE_WEAPON("LargeWeapon"),
  OFFHAND("Offhand");

  private final String word;

  Grip(String word) {
    this.word = word;
  }

  /** A modifier may name it at the start of its attribute, in a target, or as its condition. */
  static Set<Grip> neededBy(Modifier modifier) {
    Set<Grip> needed = EnumSet.noneOf(Grip.class);
    for (Grip grip : values()) {
      if (modifier.name().regionMatches(true, 0, grip.word, 0, grip.word.length())
          || modifier.hasTarget(grip.word)
          || modifier.condition().filter(grip.word::equalsIgnoreCase).isPresent()) {
        needed.add(grip);
      }
    }
    return needed;
  }
}
