package dsotool.db.template;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Weighted;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A row of {@code _Template_Skill}.
 *
 * @param classes the player classes that learn it; none for a creature's skill
 * @param hidden whether the skill window leaves it out
 * @param typeName its {@code SkillType} as written
 * @param groups the names by which modifiers mean it, besides its Id
 * @param ammoCost how much of the worn essence a cast uses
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
    String typeName,
    List<String> groups,
    Targeting targeting,
    Frames frames,
    Reach reach,
    double cooldownSeconds,
    String cooldownCategory,
    double resourceCost,
    double resourceGain,
    int ammoCost,
    double damageModifier,
    List<Weighted<DamageType>> damageTypes,
    Optional<Bullet> bullet,
    Spread spread,
    List<EffectEntry> userEffects,
    List<EffectEntry> victimEffects,
    List<EffectEntry> locationEffects,
    Optional<Summoning> summons,
    Optional<Trap> trap,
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
    /** A channel. That the name of its type starts with this word is a guess. */
    SUSTAINED,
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

  /**
   * Ticks from the start of the cast.
   *
   * @param emit when a projectile leaves
   */
  public record Frames(
      int hit,
      int loopStart,
      int emit,
      int skillUnblock,
      int motionUnblock,
      boolean scaleWithSpeed) {
    /** The frames when the cast goes so many times as fast. */
    public Frames at(double speed) {
      return speed == 1
          ? this
          : new Frames(
              scaled(hit, speed),
              scaled(loopStart, speed),
              scaled(emit, speed),
              scaled(skillUnblock, speed),
              scaled(motionUnblock, speed),
              scaleWithSpeed);
    }

    private static int scaled(int frames, double speed) {
      return frames == 0 ? 0 : (int) Math.max(1, Math.round(frames / speed));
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
   * @param nearWidth of a cone at the caster, as {@code farWidth} is at its end
   */
  public record Reach(
      double attackRange,
      double hitRange,
      double angleDegrees,
      double nearWidth,
      double farWidth) {}

  /** A projectile; {@code speed} is in units a second. */
  public record Bullet(String id, double speed, double radius, double lifeSeconds) {}

  /**
   * How one cast comes to hit several times. The columns of the last three are a guess.
   *
   * @param count projectiles, or hits on each victim; at least 1
   * @param impacts how many enemies one projectile hits on its way; at least 1
   * @param chains how often a hit leaps on to another enemy within {@code searchRadius}
   */
  public record Spread(
      int count, double impactRadius, int impacts, int chains, double searchRadius) {}

  /** A row of {@code _Template_Trap}. That its own effect lies on the ground is a guess. */
  public record Trap(
      String id,
      double lifeSeconds,
      double tripRadius,
      List<EffectEntry> groundEffects,
      List<EffectEntry> tripperEffects) {}

  /** Whether a modifier that has this target means the skill. */
  public boolean isCalled(String name) {
    return id.equalsIgnoreCase(name) || groups.stream().anyMatch(name::equalsIgnoreCase);
  }

  public Stream<EffectEntry> effects() {
    return Stream.of(userEffects, victimEffects, locationEffects).flatMap(List::stream);
  }
}
