package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Stat;

/**
 * A skill that has been started.
 *
 * @param frames the skill's, at the caster's attack speed
 */
public record Cast(Actor caster, Skill skill, Aim aim, int startTick, Skill.Frames frames) {
  private static final double SLOWEST = 0.1;

  Cast(Actor caster, Skill skill, Aim aim, int startTick) {
    this(
        caster,
        skill,
        aim,
        startTick,
        skill.frames().at(Math.max(SLOWEST, caster.stat(Stat.ATTACK_SPEED))));
  }

  public int impactTick() {
    return startTick + frames.hit();
  }

  /** The point that was picked, brought within the skill's range. */
  public Point aimedPoint() {
    Point from = caster.position;
    double range = skill.reach().attackRange();
    Point picked =
        aim.point() != null
            ? aim.point()
            : aim.target() != null
                ? aim.target().position
                : Ground.ahead(from, aim.heading(), range);
    return from.toward(picked, range);
  }
}
