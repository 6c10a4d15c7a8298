package dsotool.db.template;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The command in which a server announces a cast. One that does not match the skill makes the
 * client assert.
 */
public enum CastForm {
  /** SkillCommand. */
  PLAIN,
  /** TargetSkillCommand. */
  TARGET,
  /** BulletSkillCommand. */
  BULLET,
  /** TargetBulletSkillCommand, which needs a real target and at least one point. */
  TARGET_BULLET,
  /** TargetPointBulletSkillCommand. */
  POINT_BULLET,
  /** ShiftedSkillCommand, with one point for each bullet. */
  SHIFTED,
  /** ShiftedSkillCommand, with the caster's own place. */
  SHIFTED_SUMMON,
  /** SustainedSkillCommand. */
  SUSTAINED;

  /** The form that another emulator found safe with the retail client; empty if it found none. */
  public static Optional<CastForm> of(Skill skill) {
    return Optional.ofNullable(
        switch (skill.type()) {
          case CHARGE, CHARGE_THROUGH, JUMP -> null;
          case SHIFTED -> shifted(skill);
          case SUSTAINED -> SUSTAINED;
          default -> skill.bullet().isPresent() ? withBullet(skill) : withoutBullet(skill);
        });
  }

  private static @Nullable CastForm shifted(Skill skill) {
    boolean atGround =
        switch (skill.targeting()) {
          case RADIUS, POINT, LOCATION, RANDOM_POSITION -> true;
          default -> false;
        };
    if (atGround && skill.bullet().isPresent()) {
      return SHIFTED;
    }
    return skill.summons().isPresent() ? SHIFTED_SUMMON : null;
  }

  private static CastForm withBullet(Skill skill) {
    Skill.Targeting targeting = skill.targeting();
    if (skill.type() == Skill.Type.RANGED_TARGET_POINT
        || targeting == Skill.Targeting.POINT
        || targeting == Skill.Targeting.LOCATION) {
      return POINT_BULLET;
    }
    return skill.type() == Skill.Type.RANGED_TARGET
            || targeting == Skill.Targeting.ACTOR
            || targeting == Skill.Targeting.TARGET
        ? TARGET_BULLET
        : BULLET;
  }

  private static @Nullable CastForm withoutBullet(Skill skill) {
    return switch (skill.type()) {
      case MELEE ->
          skill.damageModifier() > 0
                  || skill.summons().isPresent()
                  || !skill.userEffects().isEmpty()
              ? PLAIN
              : null;
      case RANGED -> BULLET;
      case RANGED_TARGET -> TARGET_BULLET;
      case MELEE_TARGET -> TARGET;
      default -> null;
    };
  }
}
