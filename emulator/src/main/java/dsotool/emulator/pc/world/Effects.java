package dsotool.emulator.pc.world;

import dsotool.db.grammar.Attribute;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.map.Point;
import dsotool.db.template.StatusEffect;
import dsotool.protocol.pc.value.Ticks;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies status effects, runs them, and takes them off. */
public final class Effects {
  private static final int LONGEST_REMINDER = 10 * Ticks.PER_SECOND;

  private final MapState state;
  private final EffectActions actions;

  Effects(MapState state, Combat combat) {
    this.state = state;
    actions = new EffectActions(state, combat, this);
  }

  /** Applies an entry of an effect list, with no roll. */
  public void apply(EffectEntry entry, Actor holder, Actor causer) {
    whenDue(
        entry,
        causer,
        spec -> {
          Actor target = spec.template().landsOnCauser() ? causer : holder;
          OptionalDouble seconds = spec.template().pvpSecondsFor(entry);
          boolean betweenPlayers =
              target instanceof Player
                  && causer.master() instanceof Player
                  && causer.isEnemyOf(target);
          apply(
              betweenPlayers && seconds.isPresent()
                  ? spec.lastingSeconds(seconds.getAsDouble())
                  : spec,
              target,
              causer);
        });
  }

  /** Returns the effect if it lasts. One with no duration only does what it does at its start. */
  public @Nullable ActiveEffect apply(EffectSpec spec, Actor holder, Actor causer) {
    if (!holder.isAlive() || isDenied(spec.template(), holder)) {
      return null;
    }
    ActiveEffect effect = new ActiveEffect(state.newInstance(), holder, causer, spec, state.tick());
    if (spec.duration() != 0) {
      effect = hold(effect);
    }
    actions.act(effect, spec.template().onStart());
    if (effect.stacks > 1 && effect.stacks == spec.template().maxStacks()) {
      state.map.publish(new WorldEvent.FullyStacked(effect));
    }
    return holder.effects.contains(effect) ? effect : null;
  }

  /** Whether an effect of its exclusive group is running, and keeps it out. */
  public boolean isDenied(StatusEffect template, Actor holder) {
    return template.deniesRivals()
        && holder.effects.stream().anyMatch(other -> areRivals(other, template));
  }

  /** Takes up an effect that has started before, so nothing happens at once. */
  public ActiveEffect resume(EffectSpec spec, Actor holder, int stacks) {
    return add(spec, holder, stacks, false);
  }

  /** Makes an effect part of its holder, as a talent is, until {@link #remove}. */
  public ActiveEffect keep(EffectSpec spec, Actor holder, int stacks) {
    return add(spec.lasting(EffectSpec.PERMANENT), holder, stacks, true);
  }

  /** Replaces it in one step, so that its holder's health does not dip in between. */
  public void restack(ActiveEffect effect, int stacks) {
    effect.holder().tellListeners(listener -> listener.effectRemoved(effect));
    effect.stacks = stacks;
    announce(effect);
  }

  public void remove(ActiveEffect effect) {
    Actor holder = effect.holder();
    if (holder.effects.remove(effect)) {
      holder.tellListeners(listener -> listener.effectRemoved(effect));
      restat(effect);
      actions.act(effect, effect.template().onStop());
    }
  }

  /** Hands an entry's effect on when its delay is over. One that the data lacks is passed over. */
  void whenDue(EffectEntry entry, Actor causer, Consumer<EffectSpec> then) {
    StatusEffect template = state.data().effects().find(entry.effectId()).orElse(null);
    if (template == null) {
      return;
    }
    // That the causer's modifier counts, and not the holder's, is a guess.
    EffectSpec spec =
        EffectSpec.of(
            template,
            entry,
            causer.sheet.change(Attribute.STATUS_EFFECT_GROUP_DURATION, template::isCalled));
    int delay = Ticks.ofSeconds(entry.delay());
    if (delay > 0) {
      state.at(state.tick() + delay, () -> then.accept(spec));
    } else {
      then.accept(spec);
    }
  }

  /** Leaves inherent effects alone. */
  public void removeIf(Actor holder, Predicate<ActiveEffect> test) {
    holder.effects.stream()
        .filter(effect -> !effect.inherent && test.test(effect))
        .toList()
        .forEach(this::remove);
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
      actions.act(effect, effect.template().onTick());
      effect
          .template()
          .aura()
          .filter(aura -> holder.isAlive())
          .ifPresent(aura -> radiate(effect.spec, holder, holder.position, aura.radius()));
    }
    if (holder.effects.contains(effect) && state.tick() >= effect.endTick()) {
      remove(effect);
      actions.act(effect, effect.template().onDone());
      effect.sequel.run();
    }
  }

  /** Adds the effect, or refreshes and stacks the one of its kind that is there. */
  private ActiveEffect hold(ActiveEffect fresh) {
    Actor holder = fresh.holder();
    StatusEffect template = fresh.template();
    removeIf(holder, other -> !isKind(other, template) && areRivals(other, template));
    ActiveEffect effect =
        holder.effects.stream()
            .filter(other -> !other.inherent && isKind(other, template))
            .findFirst()
            .orElse(fresh);
    if (effect == fresh) {
      holder.effects.add(fresh);
    } else {
      effect.stacks = Math.min(template.maxStacks(), effect.stacks + 1);
      effect.spec = effect.isPermanent() ? effect.spec : fresh.spec;
      effect.causer = fresh.causer;
      effect.startTick = fresh.startTick;
    }
    announce(effect);
    return effect;
  }

  private ActiveEffect add(EffectSpec spec, Actor holder, int stacks, boolean inherent) {
    ActiveEffect effect = new ActiveEffect(state.newInstance(), holder, holder, spec, state.tick());
    effect.stacks = Math.min(spec.template().maxStacks(), stacks);
    effect.inherent = inherent;
    holder.effects.add(effect);
    announce(effect);
    return effect;
  }

  private void announce(ActiveEffect effect) {
    remind(effect.holder());
    effect.holder().tellListeners(listener -> listener.effectApplied(effect));
    restat(effect);
  }

  private static boolean isKind(ActiveEffect effect, StatusEffect template) {
    return effect.template().id().equals(template.id());
  }

  private static boolean areRivals(ActiveEffect effect, StatusEffect template) {
    return !template.exclusiveGroup().isEmpty()
        && template.exclusiveGroup().equals(effect.template().exclusiveGroup());
  }

  private static void restat(ActiveEffect changed) {
    Actor holder = changed.holder();
    if (!changed.template().onStart().isEmpty()) {
      long before = holder.health();
      holder.refreshSheet();
      if (holder instanceof Player player && holder.health() != before) {
        player.vitalsChanged();
      }
    }
  }
}
