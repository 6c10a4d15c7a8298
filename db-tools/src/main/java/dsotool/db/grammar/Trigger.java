package dsotool.db.grammar;

import java.util.Optional;
import java.util.function.Function;

/** An event that starts or ends an effect. */
public enum Trigger {
  /** For as long as the rule's source lasts. */
  IMMEDIATE,
  IMMEDIATE_MANAGED,
  SKILL_START,
  COST_SKILL_RESOURCE,
  KILL,
  HIT,
  HIT_HOSTILE,
  HIT_CRITICAL,
  HIT_MARKED,
  HIT_FROST,
  HIT_MAGE_CHARGED,
  /** The holder blocks. */
  HIT_BLOCKED,
  LOW_HEALTH,
  NOT_LOW_HEALTH,
  PICK_UP_HEALTH_GLOBE,
  PICK_UP_INGREDIENT_ITEM,
  /** The effect or group whose name follows the word reaches its cap. */
  MAX_STACK_SIZE,
  SUMMONS_DEAD,
  HIT_ALLY,
  LOCK,
  /** An event of another build. */
  OTHER;

  static final String MAX_STACK_PREFIX = "MaxStackSize";

  private static final Function<String, Optional<Trigger>> WORDS = Tokens.vocabulary(values());

  static Trigger parse(String word) {
    return word.regionMatches(true, 0, MAX_STACK_PREFIX, 0, MAX_STACK_PREFIX.length())
        ? MAX_STACK_SIZE
        : WORDS.apply(word).orElse(OTHER);
  }

  /** False for the events that never happen on this server, whose entries wait for ever. */
  public boolean happens() {
    return this != HIT_ALLY && this != LOCK && this != OTHER;
  }

  public boolean isImmediate() {
    return this == IMMEDIATE || this == IMMEDIATE_MANAGED;
  }
}
