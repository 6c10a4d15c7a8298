package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectModifier;
import dsotool.db.grammar.Mode;
import dsotool.db.grammar.Weighted;
import dsotool.db.map.Point;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.protocol.pc.value.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies status effects, runs them, and takes them off. */
public final class Effects {
  private static final int LONGEST_REMINDER = 10 * Ticks.PER_SECOND;

  private final MapState state;
  private final Combat combat;

  Effects(MapState state, Combat combat) {
    this.state = state;
    this.combat = combat;
  }

  /** Rolls for each entry that a cast can apply, and hands it on when its delay is over. */
  void roll(List<EffectEntry> entries, BiConsumer<EffectSpec, EffectEntry> apply) {
    for (EffectEntry entry : entries) {
      Optional<StatusEffect> template = state.data().effects().find(entry.effectId());
      // Entries with an On: trigger nearly all belong to gear and talents that nobody here has.
      if (template.isPresent() && entry.appliesOnCast() && state.chance(entry.chance())) {
        EffectSpec spec = EffectSpec.of(template.get(), entry);
        int delay = Ticks.ofSeconds(entry.delay());
        if (delay > 0) {
          state.at(state.tick() + delay, () -> apply.accept(spec, entry));
        } else {
          apply.accept(spec, entry);
        }
      }
    }
  }

  void applyAll(List<EffectEntry> entries, Actor holder, Actor causer) {
    roll(entries, (spec, entry) -> apply(spec, holder, causer));
  }

  /** Returns the effect if it lasts. One with no duration only does what it does at its start. */
  public @Nullable ActiveEffect apply(EffectSpec spec, Actor holder, Actor causer) {
    if (!holder.isAlive()) {
      return null;
    }
    ActiveEffect effect = new ActiveEffect(state.newInstance(), holder, causer, spec, state.tick());
    if (spec.duration() != 0) {
      effect = hold(effect);
    }
    act(effect, spec.template().onStart());
    return holder.effects.contains(effect) ? effect : null;
  }

  void remove(ActiveEffect effect) {
    Actor holder = effect.holder();
    if (holder.effects.remove(effect)) {
      restat(holder);
      holder.tellListeners(listener -> listener.effectRemoved(effect));
      act(effect, effect.template().onStop());
    }
  }

  public void removeIf(Actor holder, Predicate<ActiveEffect> test) {
    holder.effects.stream().filter(test).toList().forEach(this::remove);
  }

  /** Passes an aura's effects to those in a circle. An effect that is no aura passes itself on. */
  void radiate(EffectSpec spec, Actor source, Point centre, double radius) {
    Optional<StatusEffect.Aura> aura = spec.template().aura();
    boolean hostile = aura.map(StatusEffect.Aura::reachesEnemies).orElse(true);
    List<EffectSpec> specs =
        aura.isEmpty()
            ? List.of(spec.lasting(pulse(spec)))
            : aura.get().effectIds().stream()
                .flatMap(id -> state.data().effects().find(id).stream())
                .filter(passed -> passed.aura().isEmpty())
                .map(passed -> EffectSpec.of(passed, spec.parameters(), passed.seconds()))
                .toList();
    for (Actor actor : state.within(centre, radius, other -> other.isEnemyOf(source) == hostile)) {
      specs.forEach(passed -> apply(passed, actor, source));
    }
  }

  /** The ticks between two passings-on. */
  static int pulse(EffectSpec spec) {
    return spec.interval() > 0 ? spec.interval() : Ticks.PER_SECOND;
  }

  /** Has the holder looked at when the first of its effects acts or ends. */
  private void remind(Actor holder) {
    int due = Integer.MAX_VALUE;
    for (ActiveEffect effect : holder.effects) {
      due =
          Math.min(
              due,
              isPeriodic(effect)
                  ? Math.min(effect.nextAction, effect.endTick())
                  : effect.endTick());
    }
    // A far end is approached in steps, so that a ten-hour ride does not pin one who has left.
    int when = Math.min(due, state.tick() + LONGEST_REMINDER);
    if (due != Integer.MAX_VALUE && when < holder.effectsDue) {
      holder.effectsDue = when;
      state.at(when, () -> attend(holder, when));
    }
  }

  private void attend(Actor holder, int due) {
    if (holder.present && holder.effectsDue == due) {
      List.copyOf(holder.effects).forEach(this::run);
      holder.effectsDue = Integer.MAX_VALUE;
      remind(holder);
    }
  }

  private static boolean isPeriodic(ActiveEffect effect) {
    return (effect.spec.interval() > 0 && !effect.template().onTick().isEmpty())
        || effect.template().aura().isPresent();
  }

  private void run(ActiveEffect effect) {
    Actor holder = effect.holder();
    if (holder.effects.contains(effect)
        && isPeriodic(effect)
        && state.tick() >= effect.nextAction) {
      effect.nextAction += pulse(effect.spec);
      act(effect, effect.template().onTick());
      effect
          .template()
          .aura()
          .ifPresent(aura -> radiate(effect.spec, holder, holder.position, aura.radius()));
    }
    if (holder.effects.contains(effect) && state.tick() >= effect.endTick()) {
      remove(effect);
      act(effect, effect.template().onDone());
      effect.sequel.run();
    }
  }

  /** Adds the effect, or refreshes and stacks the one of its kind that is there. */
  private ActiveEffect hold(ActiveEffect fresh) {
    Actor holder = fresh.holder();
    StatusEffect template = fresh.template();
    removeIf(
        holder,
        other ->
            !isKind(other, template)
                && !template.exclusiveGroup().isEmpty()
                && template.exclusiveGroup().equals(other.template().exclusiveGroup()));
    ActiveEffect effect =
        holder.effects.stream().filter(other -> isKind(other, template)).findFirst().orElse(fresh);
    if (effect == fresh) {
      holder.effects.add(fresh);
    } else {
      effect.stacks = Math.min(template.maxStacks(), effect.stacks + 1);
      effect.spec = effect.isPermanent() ? effect.spec : fresh.spec;
      effect.causer = fresh.causer;
      effect.startTick = fresh.startTick;
    }
    remind(holder);
    restat(holder);
    holder.tellListeners(listener -> listener.effectApplied(effect));
    return effect;
  }

  private static boolean isKind(ActiveEffect effect, StatusEffect template) {
    return effect.template().id().equals(template.id());
  }

  private static void restat(Actor holder) {
    long before = holder.health();
    holder.refreshStats();
    if (holder instanceof Player player && holder.health() != before) {
      player.vitalsChanged();
    }
  }

  /** Does what modifiers do at once: harm, healing, resource. The lasting ones act as stats. */
  private void act(ActiveEffect effect, List<EffectModifier> modifiers) {
    Actor holder = effect.holder();
    for (EffectModifier modifier : modifiers) {
      double value = effect.valueOf(modifier);
      boolean relative = modifier.mode() == Mode.RELATIVE;
      if (value == 0 || !holder.isAlive()) {
        continue;
      }
      if (modifier.changes(EffectModifier.DAMAGE_TAKEN)) {
        changeHealth(effect, modifier, relative ? value * combat.rollDamage(effect.causer) : value);
      } else if (modifier.changes(EffectModifier.HEALTH)) {
        changeHealth(effect, modifier, relative ? value * holder.maxHealth() : value);
      } else if (modifier.changes(EffectModifier.RESOURCE) && holder instanceof Player player) {
        player.addResource(relative ? value * player.stat(Stat.MAX_RESOURCE) : value);
        player.vitalsChanged();
      }
    }
  }

  private void changeHealth(ActiveEffect effect, EffectModifier modifier, double change) {
    if (change > 0) {
      combat.heal(effect.holder(), change);
    } else {
      List<DamageType> types =
          modifier.damageTypes().isEmpty() ? List.of(DamageType.PHYSICAL) : modifier.damageTypes();
      combat.harm(
          effect.causer,
          effect.holder(),
          -change,
          types.stream().map(type -> new Weighted<>(type, 1.0 / types.size())).toList());
    }
  }
}
