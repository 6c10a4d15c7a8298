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
final class Effects {
  private static final int LONGEST_REMINDER = 10 * Ticks.PER_SECOND;

  private final MapState scene;
  private final Combat combat;

  Effects(MapState scene, Combat combat) {
    this.scene = scene;
    this.combat = combat;
  }

  /** Rolls for each entry that a cast can apply, and hands it on when its delay is over. */
  void roll(List<EffectEntry> entries, BiConsumer<EffectSpec, EffectEntry> apply) {
    for (EffectEntry entry : entries) {
      Optional<StatusEffect> template = scene.data().effects().find(entry.effectId());
      // Entries with an On: trigger nearly all belong to gear and talents that nobody here has.
      if (template.isPresent() && entry.appliesOnCast() && scene.chance(entry.chance())) {
        EffectSpec dose = EffectSpec.of(template.get(), entry);
        int delay = Ticks.ofSeconds(entry.delay());
        if (delay > 0) {
          scene.at(scene.tick() + delay, () -> apply.accept(dose, entry));
        } else {
          apply.accept(dose, entry);
        }
      }
    }
  }

  void applyAll(List<EffectEntry> entries, Actor holder, Actor causer) {
    roll(entries, (dose, entry) -> apply(dose, holder, causer));
  }

  /** Returns the effect if it lasts. One with no duration only does what it does at its start. */
  @Nullable ActiveEffect apply(EffectSpec dose, Actor holder, Actor causer) {
    if (!holder.isAlive()) {
      return null;
    }
    ActiveEffect effect = new ActiveEffect(scene.newInstance(), holder, causer, dose, scene.tick());
    if (dose.duration() != 0) {
      effect = hold(effect);
    }
    act(effect, dose.template().onStart());
    return holder.effects.contains(effect) ? effect : null;
  }

  void remove(ActiveEffect effect) {
    Actor holder = effect.holder();
    if (holder.effects.remove(effect)) {
      restat(holder);
      holder.tellWatchers(watcher -> watcher.effectRemoved(effect));
      act(effect, effect.template().onStop());
    }
  }

  void removeIf(Actor holder, Predicate<ActiveEffect> test) {
    holder.effects.stream().filter(test).toList().forEach(this::remove);
  }

  /** Passes an aura's effects to those in a circle. An effect that is no aura passes itself on. */
  void radiate(EffectSpec dose, Actor source, Point centre, double radius) {
    Optional<StatusEffect.Aura> aura = dose.template().aura();
    boolean hostile = aura.map(StatusEffect.Aura::reachesEnemies).orElse(true);
    List<EffectSpec> doses =
        aura.isEmpty()
            ? List.of(dose.lasting(pulse(dose)))
            : aura.get().effectIds().stream()
                .flatMap(id -> scene.data().effects().find(id).stream())
                .filter(passed -> passed.aura().isEmpty())
                .map(passed -> EffectSpec.of(passed, dose.parameters(), passed.seconds()))
                .toList();
    for (Actor actor : scene.within(centre, radius, other -> other.isEnemyOf(source) == hostile)) {
      doses.forEach(passed -> apply(passed, actor, source));
    }
  }

  /** The ticks between two passings-on. */
  static int pulse(EffectSpec dose) {
    return dose.interval() > 0 ? dose.interval() : Ticks.PER_SECOND;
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
    int when = Math.min(due, scene.tick() + LONGEST_REMINDER);
    if (due != Integer.MAX_VALUE && when < holder.effectsDue) {
      holder.effectsDue = when;
      scene.at(when, () -> attend(holder, when));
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
    return (effect.dose.interval() > 0 && !effect.template().onTick().isEmpty())
        || effect.template().aura().isPresent();
  }

  private void run(ActiveEffect effect) {
    Actor holder = effect.holder();
    if (holder.effects.contains(effect)
        && isPeriodic(effect)
        && scene.tick() >= effect.nextAction) {
      effect.nextAction += pulse(effect.dose);
      act(effect, effect.template().onTick());
      effect
          .template()
          .aura()
          .ifPresent(aura -> radiate(effect.dose, holder, holder.position, aura.radius()));
    }
    if (holder.effects.contains(effect) && scene.tick() >= effect.endTick()) {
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
      effect.dose = effect.isPermanent() ? effect.dose : fresh.dose;
      effect.causer = fresh.causer;
      effect.startTick = fresh.startTick;
    }
    remind(holder);
    restat(holder);
    holder.tellWatchers(watcher -> watcher.effectApplied(effect));
    return effect;
  }

  private static boolean isKind(ActiveEffect effect, StatusEffect template) {
    return effect.template().id().equals(template.id());
  }

  private static void restat(Actor holder) {
    long before = holder.health();
    holder.refreshStats();
    if (holder instanceof Player player && holder.health() != before) {
      player.owner.vitalsChanged();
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
        player.owner.vitalsChanged();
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
