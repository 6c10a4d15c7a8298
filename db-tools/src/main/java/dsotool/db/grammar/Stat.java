package dsotool.db.grammar;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A number on an actor's sheet. Each depends only on those before it. */
public enum Stat {
  MAX_HEALTH,
  MAX_RESOURCE,
  /** For each second, like the next. */
  HEALTH_REGENERATION,
  RESOURCE_REGENERATION,
  MIN_WEAPON_DAMAGE,
  MAX_WEAPON_DAMAGE,
  MIN_DAMAGE,
  MAX_DAMAGE,
  /** A factor on the damage against creatures. */
  CREATURE_DAMAGE,
  WEAPON_SPEED,
  /** Divides the frames of the skills that allow it. */
  ATTACK_SPEED,
  /** In units a second. */
  RUN_SPEED,
  ARMOR,
  FIRE_RESISTANCE,
  ICE_RESISTANCE,
  LIGHTNING_RESISTANCE,
  DARK_MAGIC_RESISTANCE,
  POISON_RESISTANCE,
  CRITICAL_RATING,
  CRITICAL_CHANCE,
  CRITICAL_FACTOR,
  BLOCK_RATING,
  BLOCK_CHANCE,
  BLOCK_REDUCTION,
  /** The share of a blow that returns to the attacker. */
  REFLECTION,
  /** A factor, like the next. */
  EXPERIENCE_GAIN,
  DROP_AMOUNT;

  public static Stat resistanceTo(DamageType type) {
    return switch (type) {
      case PHYSICAL -> ARMOR;
      case FIRE -> FIRE_RESISTANCE;
      case ICE -> ICE_RESISTANCE;
      case LIGHTNING -> LIGHTNING_RESISTANCE;
      case DARK_MAGIC -> DARK_MAGIC_RESISTANCE;
      case POISON -> POISON_RESISTANCE;
    };
  }

  /** Nothing for an attribute that is no number of the sheet. */
  static List<Stat> changedBy(Attribute attribute, List<String> targets) {
    Predicate<String> names = word -> targets.stream().anyMatch(word::equalsIgnoreCase);
    return switch (attribute) {
      case HEALTH_POINTS, MAX_HEALTH_POINTS, ITEM_HEALTH_POINTS -> List.of(MAX_HEALTH);
      case MAX_SKILL_RESOURCE -> List.of(MAX_RESOURCE);
      case HEALTH_POINTS_REGENERATION -> List.of(HEALTH_REGENERATION);
      case SKILL_RESOURCE_REGENERATION -> List.of(RESOURCE_REGENERATION);
      case DAMAGE, ITEM_DAMAGE -> ends(names, MIN_DAMAGE, MAX_DAMAGE);
      case WEAPON_DAMAGE_BONUS, WEAPON_DAMAGE_FACTOR ->
          ends(names, MIN_WEAPON_DAMAGE, MAX_WEAPON_DAMAGE);
      case DAMAGE_FACTOR_PVE -> List.of(CREATURE_DAMAGE);
      case SPEED, ITEM_SPEED -> speeds(names);
      case WEAPON_SPEED_BONUS, WEAPON_SPEED_FACTOR -> List.of(WEAPON_SPEED);
      case ARMOR, ITEM_ARMOR -> List.of(ARMOR);
      case RESISTANCE, ITEM_RESISTANCE -> resistances(DamageType.among(targets), names.test("All"));
      case CRITICAL_VALUE, ITEM_CRITICAL_VALUE -> List.of(CRITICAL_RATING);
      case CRITICAL, ITEM_CRITICAL ->
          List.of(names.test("Damage") ? CRITICAL_FACTOR : CRITICAL_RATING);
      case SMALL_WEAPON_CRITICAL, LARGE_WEAPON_CRITICAL, OFFHAND_CRITICAL ->
          List.of(CRITICAL_FACTOR);
      case BLOCK,
          BLOCK_VALUE,
          ITEM_BLOCK_VALUE,
          SMALL_WEAPON_BLOCK,
          LARGE_WEAPON_BLOCK,
          OFFHAND_BLOCK ->
          List.of(names.test("DamageReduction") ? BLOCK_REDUCTION : BLOCK_RATING);
      case DAMAGE_REFLECTION -> List.of(REFLECTION);
      case XP_GAIN -> List.of(EXPERIENCE_GAIN);
      case DROP_AMOUNT -> List.of(DROP_AMOUNT);
      default -> List.of();
    };
  }

  private static List<Stat> ends(Predicate<String> names, Stat min, Stat max) {
    if (names.test("Min") == names.test("Max")) {
      return List.of(min, max);
    }
    return List.of(names.test("Min") ? min : max);
  }

  private static List<Stat> speeds(Predicate<String> names) {
    boolean skills = names.test("Skills") || names.test("AllPlayerSkills");
    if (names.test("All") || (skills && names.test(Modifier.MOVEMENT))) {
      return List.of(RUN_SPEED, ATTACK_SPEED);
    }
    return List.of(skills ? ATTACK_SPEED : RUN_SPEED);
  }

  private static List<Stat> resistances(List<DamageType> named, boolean all) {
    return Arrays.stream(DamageType.values())
        .filter(
            type ->
                named.contains(type) || (type != DamageType.PHYSICAL && (all || named.isEmpty())))
        .map(Stat::resistanceTo)
        .toList();
  }
}
