package dsotool.db.grammar;

import java.util.Optional;
import java.util.function.Function;

/** What a modifier changes. The server acts on all of these but {@link #OTHER}. */
public enum Attribute {
  DAMAGE("Damage"),
  ITEM_DAMAGE("Damage"),
  WEAPON_DAMAGE_BONUS("Damage"),
  WEAPON_DAMAGE_FACTOR,
  DAMAGE_FACTOR_PVE,
  SPEED("MovementSpeed"),
  ITEM_SPEED("MovementSpeed"),
  WEAPON_SPEED_BONUS,
  WEAPON_SPEED_FACTOR,
  CRITICAL_VALUE("Critical"),
  ITEM_CRITICAL_VALUE("Critical"),
  CRITICAL,
  ITEM_CRITICAL,
  SMALL_WEAPON_CRITICAL,
  LARGE_WEAPON_CRITICAL,
  OFFHAND_CRITICAL,
  ARMOR("Armor"),
  ITEM_ARMOR("Armor"),
  RESISTANCE("Resistance"),
  ITEM_RESISTANCE("Resistance"),
  HEALTH_POINTS("HealthPoints"),
  MAX_HEALTH_POINTS("HealthPoints"),
  ITEM_HEALTH_POINTS("HealthPoints"),
  BLOCK("Block"),
  BLOCK_VALUE("Block"),
  ITEM_BLOCK_VALUE("Block"),
  SMALL_WEAPON_BLOCK("Block"),
  LARGE_WEAPON_BLOCK("Block"),
  OFFHAND_BLOCK("Block"),
  MAX_SKILL_RESOURCE("MaxResource"),
  SKILL_RESOURCE_REGENERATION,
  HEALTH_POINTS_REGENERATION,
  DAMAGE_REFLECTION,
  XP_GAIN,
  DROP_AMOUNT,
  ACTOR_VARIABLE,
  /** With the value {@code off}, stops its targets: movement, skills or damage taken. */
  ACTOR_FEATURE,
  ACTOR_STATUS_EFFECT,
  SKILL_STATUS_EFFECT,
  STATUS_EFFECT_GROUP_DURATION,
  TALENT_LEVEL_BONUS,

  // These change the skills that their targets name.
  SKILL_DAMAGE,
  SKILL_HIT_DAMAGE,
  LIFE_LEECH,
  RESOURCE_COST,
  COOL_DOWN,
  SKILL_RANGE,
  SKILL_TIMING,
  BULLET_COUNT,

  // These act once, when their effect starts, ticks or ends.
  CURR_HEALTH_POINTS_DMG,
  CURR_HEALTH_POINTS,
  CURR_SKILL_RESOURCE,
  STOP_STATUS_EFFECT,
  ACTIVE_COOL_DOWN,
  ACTOR_COOL_DOWN_RESET,
  DESPAWN,

  OTHER;

  private static final Function<String, Optional<Attribute>> WORDS = Tokens.vocabulary(values());

  private final String stem;

  Attribute() {
    this("");
  }

  Attribute(String stem) {
    this.stem = stem;
  }

  static Attribute parse(String word) {
    return WORDS.apply(word).orElse(OTHER);
  }

  /** How its columns of {@code _Template_Progressions} start; empty if it never scales. */
  String stem() {
    return stem;
  }

  /** Whether it is totalled within its item before it reaches the character. */
  public boolean isOfItem() {
    return name().startsWith("ITEM_");
  }
}
