package dsotool.db.grammar;

import java.util.Optional;
import java.util.function.Function;

/** An event that starts or ends an effect in place of the cast. */
public enum Trigger {
  SKILL_START,
  KILL,
  HIT,
  HIT_MARKED,
  HIT_CRITICAL,
  HIT_FROST,
  HIT_MAGE_CHARGED,
  HIT_HOSTILE,
  HIT_ALLY,
  LOCK,
  SUMMONS_DEAD,
  /** An event of another build. Its entry still waits, and is not applied by the cast. */
  OTHER;

  private static final Function<String, Optional<Trigger>> WORDS = Tokens.vocabulary(values());

  static Trigger parse(String word) {
    return WORDS.apply(word).orElse(OTHER);
  }
}
