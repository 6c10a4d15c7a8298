package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectRule;
import dsotool.db.map.Point;
import dsotool.db.sheet.TunedSkill;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A skill that has been started. */
public final class Cast {
  private final Actor caster;
  private final Skill skill;
  private final TunedSkill tuned;
  private final int startTick;
  private final IdentityHashMap<EffectRule, Boolean> rolls = new IdentityHashMap<>(0);
  private Aim aim;
  private @Nullable List<EffectRule> castersRules;

  Cast(Actor caster, Skill skill, Aim aim, int startTick) {
    this.caster = caster;
    this.skill = skill;
    this.aim = aim;
    this.startTick = startTick;
    tuned = caster.sheet.tune(skill);
  }

  public Actor caster() {
    return caster;
  }

  public Skill skill() {
    return skill;
  }

  /** The skill's numbers as they were for the caster at the start. */
  public TunedSkill tuned() {
    return tuned;
  }

  public Aim aim() {
    return aim;
  }

  public int startTick() {
    return startTick;
  }

  /** The ticks that a cast at the ground waits before its hit frame counts. */
  public int delay() {
    return skill.type() == Skill.Type.SHIFTED || skill.type() == Skill.Type.SUSTAINED
        ? tuned.frames().loopStart()
        : 0;
  }

  public int impactTick() {
    return startTick + delay() + tuned.frames().hit();
  }

  /** When it lands, or its projectile leaves. */
  int releaseTick() {
    return switch (skill.type()) {
      case RANGED, RANGED_TARGET, RANGED_TARGET_POINT -> startTick + tuned.frames().emit();
      default -> impactTick();
    };
  }

  /** The point that was picked, brought within the skill's range. */
  public Point aimedPoint() {
    Point from = caster.position;
    double range = tuned.reach().attackRange();
    Point picked =
        aim.point() != null
            ? aim.point()
            : aim.target() != null
                ? aim.target().position
                : Ground.ahead(from, aim.heading(), range);
    return from.toward(picked, range);
  }

  /** A channel follows its caster's facing. */
  public void turnTo(float heading) {
    aim = new Aim(heading, aim.target(), aim.point());
  }

  /** Those that the caster had at the first hit, so that each can be rolled once for all hits. */
  public List<EffectRule> castersRules() {
    if (castersRules == null) {
      castersRules = caster.sheet.rules();
    }
    return castersRules;
  }

  /** Rolls a rule's chance. One that gear or a talent granted is rolled once for the whole cast. */
  public boolean rolls(EffectRule rule) {
    double chance = rule.entry().chance();
    return rule.adds()
        ? rolls.computeIfAbsent(rule, unused -> caster.map().chance(chance))
        : caster.map().chance(chance);
  }

  /** The same for a rule that acts at most once, however many are hit. */
  public boolean rollsOnce(EffectRule rule) {
    return rolls.put(rule, false) == null && caster.map().chance(rule.entry().chance());
  }
}
