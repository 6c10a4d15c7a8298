package dsotool.emulator.pc.world.rule;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectModifier;
import dsotool.db.grammar.Mode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A number of an actor's that gear and effects can change. */
public enum Stat {
  MAX_HEALTH,
  MAX_RESOURCE,
  HEALTH_REGENERATION,
  RESOURCE_REGENERATION,
  MIN_DAMAGE,
  MAX_DAMAGE,
  /** A factor on the run speed. */
  SPEED,
  /** Divides the frames of the skills that allow it. */
  ATTACK_SPEED,
  ARMOR,
  FIRE_RESISTANCE,
  ICE_RESISTANCE,
  LIGHTNING_RESISTANCE,
  DARK_MAGIC_RESISTANCE,
  POISON_RESISTANCE;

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

  /** What a modifier of the database changes; nothing for an attribute that has no part here. */
  static List<Stat> changedBy(String attribute, Mode mode, List<String> targets) {
    Predicate<String> aimsAt =
        word -> targets.isEmpty() || targets.stream().anyMatch(word::equalsIgnoreCase);
    return switch (attribute.toLowerCase(Locale.ROOT)) {
      case "maxhealthpoints", "itemhealthpoints" -> List.of(MAX_HEALTH);
      case "maxskillresource" -> List.of(MAX_RESOURCE);
      case "healthpointsregeneration" -> List.of(HEALTH_REGENERATION);
      case "skillresourceregeneration" -> List.of(RESOURCE_REGENERATION);
      case "armor", "itemarmor" -> List.of(ARMOR);
      case "speed", "itemspeed" -> speeds(mode, targets);
      case "damage", "itemdamage" ->
          aimsAt.test("Min") == aimsAt.test("Max")
              ? List.of(MIN_DAMAGE, MAX_DAMAGE)
              : List.of(aimsAt.test("Min") ? MIN_DAMAGE : MAX_DAMAGE);
      case "resistance", "itemresistance" ->
          (targets.isEmpty()
                  ? Arrays.stream(DamageType.values()).filter(type -> type != DamageType.PHYSICAL)
                  : targets.stream().flatMap(word -> DamageType.parse(word).stream()))
              .map(Stat::resistanceTo)
              .toList();
      default -> List.of();
    };
  }

  private static List<Stat> speeds(Mode mode, List<String> targets) {
    Predicate<String> names = word -> targets.stream().anyMatch(word::equalsIgnoreCase);
    List<Stat> speeds = new ArrayList<>();
    if (mode == Mode.RELATIVE && (targets.isEmpty() || names.test(EffectModifier.MOVEMENT))) {
      speeds.add(SPEED);
    }
    if (Stream.of("Skills", "AllPlayerSkills", "All").anyMatch(names)) {
      speeds.add(ATTACK_SPEED);
    }
    return speeds;
  }
}
