package dsotool.emulator.pc.features.triggers;

import dsotool.db.grammar.EffectRule;
import dsotool.db.grammar.Trigger;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Cast;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.WorldEvent;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Applies a cast's three lists of effects, each entry at its trigger. */
final class SkillEffects {
  private static final Map<Trigger, String> VICTIM_GROUPS =
      Map.of(
          Trigger.HIT_MARKED,
          "Marked",
          Trigger.HIT_FROST,
          "Frost",
          Trigger.HIT_MAGE_CHARGED,
          "MageCharged");

  private SkillEffects() {}

  static void onPayment(Cast cast) {
    onCaster(cast, Trigger.COST_SKILL_RESOURCE);
  }

  static void onStart(Cast cast) {
    onCaster(cast, Trigger.SKILL_START);
  }

  static void onHit(WorldEvent.SkillHit event) {
    Cast cast = event.cast();
    Actor caster = cast.caster();
    Actor victim = event.victim();
    Set<Trigger> happened = triggersOf(event);
    if (event.damage() != null) {
      Triggers.happen(caster, cast.castersRules(), happened::contains, victim, cast::rollsOnce);
      if (event.damage().is(Damage.Mark.BLOCKED)) {
        Triggers.happen(victim, Trigger.HIT_BLOCKED, caster);
      }
    }
    for (EffectRule rule : cast.tuned().effects()) {
      Trigger trigger = triggerOf(rule);
      // The caster gets what waits for a hit once, however many are hit.
      boolean fires =
          trigger == Trigger.KILL
              ? !victim.isAlive() && cast.rolls(rule)
              : happened.contains(trigger)
                  && (rule.host() == EffectRule.Host.VICTIM
                      ? cast.rolls(rule)
                      : cast.rollsOnce(rule));
      if (fires) {
        Triggers.fire(rule, caster, victim);
      }
    }
  }

  private static void onCaster(Cast cast, Trigger trigger) {
    Actor caster = cast.caster();
    Triggers.happen(caster, trigger);
    for (EffectRule rule : cast.tuned().effects()) {
      if (triggerOf(rule) == trigger && rule.host() != EffectRule.Host.VICTIM && cast.rolls(rule)) {
        Triggers.fire(rule, caster, caster);
      }
    }
  }

  /** A victim is not known before it is hit. The cast's landing lays a plain ground effect. */
  private static Trigger triggerOf(EffectRule rule) {
    Optional<Trigger> stated =
        rule.entry().startsOn().map(on -> on.isImmediate() ? Trigger.SKILL_START : on);
    return switch (rule.host()) {
      case SELF -> stated.orElse(Trigger.SKILL_START);
      case VICTIM -> stated.filter(on -> on != Trigger.SKILL_START).orElse(Trigger.HIT);
      case GROUND -> stated.orElse(Trigger.OTHER);
    };
  }

  private static Set<Trigger> triggersOf(WorldEvent.SkillHit event) {
    Set<Trigger> happened = EnumSet.of(Trigger.HIT, Trigger.HIT_HOSTILE);
    if (event.damage() != null && event.damage().is(Damage.Mark.CRITICAL)) {
      happened.add(Trigger.HIT_CRITICAL);
    }
    for (ActiveEffect effect : event.victim().effects()) {
      VICTIM_GROUPS.forEach(
          (trigger, group) -> {
            if (effect.template().isCalled(group)) {
              happened.add(trigger);
            }
          });
    }
    return happened;
  }
}
