package dsotool.db.template;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Weighted;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A row of {@code _Template_Skill}.
 *
 * @param classes the player classes that learn it; none for a creature's skill
 * @param hidden whether the skill window leaves it out
 * @param cooldownCategory skills that share a category share a cooldown; empty for none
 * @param resourceCost a fraction of the maximum resource, like {@code resourceGain}
 * @param damageModifier a factor on the caster's damage
 * @param damageTypes never empty; the weights add up to 1
 */
public record Skill(
    String id,
    int wireIndex,
    Set<CharClass> classes,
    int unlockLevel,
    boolean hidden,
    Type type,
    Targeting targeting,
    Frames frames,
    Reach reach,
    double cooldownSeconds,
    String cooldownCategory,
    double resourceCost,
    double resourceGain,
    double damageModifier,
    List<Weighted<DamageType>> damageTypes,
    Optional<Bullet> bullet,
    List<EffectEntry> userEffects,
    List<EffectEntry> victimEffects,
    List<EffectEntry> locationEffects,
    boolean summons,
    CreatureUse creatureUse)
    implements Template {

  /** How a skill is delivered. */
  public enum Type {
    MELEE,
    MELEE_TARGET,
    RANGED,
    RANGED_TARGET,
    RANGED_TARGET_POINT,
    /** Cast at a point on the ground. */
    SHIFTED,
    JUMP,
    CHARGE,
    CHARGE_THROUGH,
    TELEPORT,
    OTHER
  }

  /** Whom a skill reaches. */
  public enum Targeting {
    ACTOR,
    TARGET,
    ANGLE,
    CONE,
    RADIUS,
    POINT,
    LOCATION,
    RANDOM_POSITION,
    USER,
    OTHER
  }

  /** Ticks from the start of the cast. */
  public record Frames(int hit, int skillUnblock, int motionUnblock, boolean scaleWithSpeed) {
    /** The frames of a caster with this attack speed, which is 1 unless something changes it. */
    public Frames at(double speed) {
      return !scaleWithSpeed || speed == 1
          ? this
          : new Frames(
              scaled(hit, speed), scaled(skillUnblock, speed), scaled(motionUnblock, speed), true);
    }

    private static int scaled(int frames, double speed) {
      return (int) Math.max(1, Math.round(frames / speed));
    }
  }

  /**
   * When a creature uses the skill, and whether that can be seen. Its first use waits between two
   * numbers of seconds.
   */
  public record CreatureUse(
      LevelRange difficulties, boolean animated, double leastWait, double mostWait) {}

  /**
   * How far a skill goes.
   *
   * @param attackRange the distance at which a cast may start
   * @param hitRange the distance at which it still hits
   */
  public record Reach(double attackRange, double hitRange, double angleDegrees) {}

  /** The {@code count} projectiles of one cast; {@code speed} is in units a second. */
  public record Bullet(String id, double speed, double radius, double lifeSeconds, int count) {}
}
