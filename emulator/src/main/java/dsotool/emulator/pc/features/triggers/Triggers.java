package dsotool.emulator.pc.features.triggers;

import dsotool.db.grammar.EffectRule;
import dsotool.db.grammar.Trigger;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Spot;
import java.util.List;
import java.util.function.Predicate;

/** Fires the rules that an actor's gear, talents and effects give it. */
final class Triggers {
  /** For a ground effect that states no radius. It is a guess. */
  private static final double GROUND_RADIUS = 3;

  private Triggers() {}

  static void happen(Actor actor, Trigger trigger) {
    happen(actor, trigger, actor);
  }

  /** {@code other} is whom it concerns besides, and where a ground effect will lie. */
  static void happen(Actor actor, Trigger trigger, Actor other) {
    happen(
        actor,
        actor.sheet().rules(),
        trigger::equals,
        other,
        rule -> actor.map().chance(rule.entry().chance()));
  }

  /** Ends the effects that waited for one of these triggers, and then starts those that do. */
  static void happen(
      Actor actor,
      List<EffectRule> rules,
      Predicate<Trigger> happened,
      Actor other,
      Predicate<EffectRule> rolls) {
    end(actor, happened);
    for (EffectRule rule : rules) {
      if (rule.entry().startsOn().filter(happened).isPresent() && rolls.test(rule)) {
        TriggerBudget.spend(actor, () -> fire(rule, actor, other));
      }
    }
  }

  static void end(Actor actor, Predicate<Trigger> happened) {
    if (!actor.effects().isEmpty()) {
      actor
          .map()
          .effects()
          .removeIf(actor, effect -> effect.spec().endsOn().filter(happened).isPresent());
    }
  }

  /** The rule may come with the stacked effect itself, as when frost turns into freeze. */
  static void onFullStack(ActiveEffect effect) {
    Actor holder = effect.holder();
    happen(
        holder,
        holder.sheet().rules(),
        Trigger.MAX_STACK_SIZE::equals,
        holder,
        rule ->
            effect.template().isCalled(rule.entry().stackedName())
                && holder.map().chance(rule.entry().chance()));
  }

  static void fire(EffectRule rule, Actor owner, Actor other) {
    MapInstance map = owner.map();
    switch (rule.host()) {
      case SELF -> map.effects().apply(rule.entry(), owner, owner);
      case VICTIM -> map.effects().apply(rule.entry(), other, owner);
      case GROUND ->
          map.ground()
              .lay(rule.entry(), owner, new Spot(other.position(), owner.facing()), GROUND_RADIUS);
    }
  }
}
