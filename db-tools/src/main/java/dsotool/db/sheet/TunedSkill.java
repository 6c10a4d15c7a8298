package dsotool.db.sheet;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectRule;
import dsotool.db.template.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A skill as one actor casts it, with its speed, gear, talents and effects.
 *
 * @param resourceCost in points
 * @param damage what {@code SkillDamage} does to a blow
 * @param leech the share of the damage that heals the caster
 * @param effects its three lists. Those that gear or a talent granted say {@code adds}
 */
public record TunedSkill(
    Skill.Frames frames,
    Skill.Reach reach,
    double cooldownSeconds,
    double resourceCost,
    Change damage,
    double leech,
    int count,
    List<EffectRule> effects) {

  /** Keeps the frames finite, whatever slows the caster. */
  private static final double SLOWEST = 0.1;

  private static final int MAX_COUNT = 16;

  static TunedSkill of(Skill skill, Terms terms, double attackSpeed, double maxResource) {
    Predicate<String> isMeant = name -> means(name, skill);
    Function<Attribute, Change> change = attribute -> terms.change(attribute, isMeant);
    Change cooldown = change.apply(Attribute.COOL_DOWN);
    Change range = change.apply(Attribute.SKILL_RANGE);
    Change leech = change.apply(Attribute.LIFE_LEECH);
    Skill.Reach reach = skill.reach();
    // That SkillTiming is a speed, and that an absolute cost counts in points, are guesses.
    double speed =
        change.apply(Attribute.SKILL_TIMING).on(skill.frames().scaleWithSpeed() ? attackSpeed : 1);
    return new TunedSkill(
        skill.frames().at(Math.max(SLOWEST, speed)),
        new Skill.Reach(
            range.on(reach.attackRange()),
            range.on(reach.hitRange()),
            reach.angleDegrees(),
            reach.nearWidth(),
            reach.farWidth()),
        Math.max(0, skill.cooldownSeconds() * (1 + cooldown.fraction()) + cooldown.amount()),
        change.apply(Attribute.RESOURCE_COST).on(skill.resourceCost() * maxResource),
        change.apply(Attribute.SKILL_DAMAGE),
        Math.max(0, leech.amount() + leech.fraction()),
        (int)
            Math.max(
                1,
                Math.min(
                    MAX_COUNT,
                    Math.round(change.apply(Attribute.BULLET_COUNT).on(skill.spread().count())))),
        terms.rules(
            Attribute.SKILL_STATUS_EFFECT, ownRules(skill), rule -> isMeant.test(rule.skill())));
  }

  static boolean means(String name, Skill skill) {
    return skill.isCalled(name)
        || name.equalsIgnoreCase("All")
        || name.equalsIgnoreCase("AllPlayerSkills");
  }

  private static List<EffectRule> ownRules(Skill skill) {
    List<EffectRule> rules = new ArrayList<>();
    BiConsumer<EffectRule.Host, List<EffectEntry>> add =
        (host, entries) ->
            entries.forEach(entry -> rules.add(new EffectRule(false, host, skill.id(), entry)));
    add.accept(EffectRule.Host.SELF, skill.userEffects());
    add.accept(EffectRule.Host.VICTIM, skill.victimEffects());
    add.accept(EffectRule.Host.GROUND, skill.locationEffects());
    return rules;
  }
}
