package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Weighted;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.emulator.pc.world.rule.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Takes and gives health. */
final class Combat {
  private final MapState state;
  private final Consumer<Damage> onKill;

  Combat(MapState state, Consumer<Damage> onKill) {
    this.state = state;
    this.onKill = onKill;
  }

  /** A number between the attacker's least and most damage. */
  double rollDamage(Actor attacker) {
    double least = attacker.stat(Stat.MIN_DAMAGE);
    return least + state.random.nextDouble() * Math.max(0, attacker.stat(Stat.MAX_DAMAGE) - least);
  }

  /** A skill's blow, which the operator may have fixed at one number. */
  void strike(Actor attacker, Actor victim, Skill skill) {
    Tuning tuning = state.context.tuning();
    Integer fixed = attacker instanceof Player ? tuning.playerDamage() : tuning.creatureDamage();
    if (fixed != null) {
      land(attacker, victim, fixed, skill.damageTypes());
    } else {
      harm(attacker, victim, rollDamage(attacker) * skill.damageModifier(), skill.damageTypes());
    }
  }

  /** Each type's share meets its own resistance. Any harm at all takes at least 1. */
  void harm(Actor attacker, Actor victim, double raw, List<Weighted<DamageType>> types) {
    double taken = 0;
    for (Weighted<DamageType> type : types) {
      taken +=
          raw
              * type.weight()
              * Rules.shareTaken(victim.stat(Stat.resistanceTo(type.value())), attacker.level());
    }
    land(
        attacker,
        victim,
        raw > 0 ? (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round(taken))) : 0,
        types);
  }

  void heal(Actor actor, double amount) {
    if (actor.isAlive() && actor.health < actor.maxHealth() && amount > 0) {
      actor.health = Math.min((double) actor.maxHealth(), actor.health + amount);
      actor.vitalsChanged();
    }
  }

  private void land(Actor attacker, Actor victim, int amount, List<Weighted<DamageType>> types) {
    if (!victim.isAlive()) {
      return;
    }
    boolean immune = state.tick() < victim.protectedUntil;
    Damage damage = new Damage(attacker, victim, immune ? 0 : amount, kindsOf(types), immune);
    victim.health = Math.max(0, victim.health - damage.amount());
    victim.tellListeners(listener -> listener.struck(damage));
    if (victim.health == 0) {
      onKill.accept(damage);
    } else if (victim instanceof Creature creature
        && attacker instanceof Player player
        && creature.target == null
        && !creature.returning) {
      creature.target = player;
    }
  }

  private static List<DamageType> kindsOf(List<Weighted<DamageType>> types) {
    List<DamageType> kinds = new ArrayList<>(types.size());
    types.forEach(type -> kinds.add(type.value()));
    return kinds;
  }
}
