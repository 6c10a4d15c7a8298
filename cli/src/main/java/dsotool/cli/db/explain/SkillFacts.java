package dsotool.cli.db.explain;

import dsotool.db.GameData;
import dsotool.db.grammar.DamageType;
import dsotool.db.template.Skill;
import dsotool.db.template.Summoning;
import dsotool.protocol.pc.value.Ticks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A skill's timings, reach, cost, damage and effects. */
public final class SkillFacts {
  private SkillFacts() {}

  public static Facts of(Skill skill, GameData game) {
    Map<DamageType, Double> shares = new LinkedHashMap<>();
    skill.damageTypes().forEach(type -> shares.merge(type.value(), type.weight(), Double::sum));
    return new Facts()
        .add("classes", skill.classes())
        .add("unlockLevel", skill.unlockLevel())
        .add("type", skill.type())
        .add("targeting", skill.targeting())
        .add("attackRange", skill.reach().attackRange())
        .add("hitRange", skill.reach().hitRange())
        .add("angleDegrees", skill.reach().angleDegrees())
        .add("cooldownSeconds", skill.cooldownSeconds())
        .add("cooldownCategory", skill.cooldownCategory())
        .add("resourceCost", skill.resourceCost())
        .add("resourceGain", skill.resourceGain())
        .add("damageModifier", skill.damageModifier())
        .add("damageTypes", shares)
        .add("groups", skill.groups())
        .add("essenceCost", skill.ammoCost())
        .add("summons", skill.summons().map(Summoning::monsterId))
        .add("trap", skill.trap().map(Skill.Trap::id))
        .addTable(
            "timings",
            List.of(
                timing("hit", skill.frames().hit()),
                timing("next skill", skill.frames().skillUnblock()),
                timing("next move", skill.frames().motionUnblock())))
        .addTable(
            "bullets",
            skill.bullet().stream().map(bullet -> bullet(bullet, skill.spread())).toList())
        .addTable("userEffects", EffectFacts.entries(skill.userEffects(), game))
        .addTable("victimEffects", EffectFacts.entries(skill.victimEffects(), game))
        .addTable("locationEffects", EffectFacts.entries(skill.locationEffects(), game));
  }

  private static Facts timing(String event, int frame) {
    return new Facts()
        .add("event", event)
        .add("frame", frame)
        .add("seconds", (double) frame / Ticks.PER_SECOND);
  }

  private static Facts bullet(Skill.Bullet bullet, Skill.Spread spread) {
    return new Facts()
        .add("id", bullet.id())
        .add("count", spread.count())
        .add("speed", bullet.speed())
        .add("radius", bullet.radius())
        .add("lifeSeconds", bullet.lifeSeconds())
        .add("enemiesHit", spread.impacts())
        .add("chains", spread.chains())
        .add("splashRadius", spread.impactRadius());
  }
}
