package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Stat;
import dsotool.db.grammar.Weighted;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Tuning;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Takes and gives health. The order of a blow's steps and its rounding are a guess. */
final class Combat {
  private final MapState state;
  private final Consumer<Damage> onKill;

  Combat(MapState state, Consumer<Damage> onKill) {
    this.state = state;
    this.onKill = onKill;
  }

  /** A number between the attacker's least and most damage against this victim. */
  double rollDamage(Actor attacker, Actor victim) {
    double least = attacker.stat(Stat.MIN_DAMAGE);
    double rolled =
        least + state.random.nextDouble() * Math.max(0, attacker.stat(Stat.MAX_DAMAGE) - least);
    return victim instanceof Creature ? rolled * attacker.stat(Stat.CREATURE_DAMAGE) : rolled;
  }

  /** A skill's blow on a living victim. The operator may have fixed it at one number. */
  Damage strike(Cast cast, Actor victim) {
    Actor attacker = cast.caster();
    Tuning tuning = state.context.tuning();
    Integer fixed =
        attacker.master() instanceof Player ? tuning.playerDamage() : tuning.creatureDamage();
    Set<Damage.Mark> marks = EnumSet.noneOf(Damage.Mark.class);
    int amount = fixed != null ? fixed : blow(cast, victim, marks);
    Damage damage =
        land(new Damage(attacker, victim, amount, kindsOf(cast.skill().damageTypes()), marks, ""));
    heal(attacker, damage.amount() * cast.tuned().leech());
    // What is thrown back meets no armour, and is not thrown back again.
    int reflected = whole(damage.amount() * victim.stat(Stat.REFLECTION));
    if (reflected > 0 && attacker.isAlive()) {
      land(new Damage(victim, attacker, reflected, damage.types(), Set.of(), ""));
    }
    return damage;
  }

  /** An effect's damage, which is never critical or blocked. */
  void harm(Actor attacker, Actor victim, double raw, List<DamageType> types, String style) {
    List<Weighted<DamageType>> shares =
        types.stream().map(type -> new Weighted<>(type, 1.0 / types.size())).toList();
    int amount = Math.max(raw > 0 ? 1 : 0, whole(mitigated(raw, shares, victim)));
    land(new Damage(attacker, victim, amount, types, Set.of(), style));
  }

  void heal(Actor actor, double amount) {
    if (amount > 0 && actor.isAlive() && actor.health < actor.maxHealth()) {
      double before = actor.health;
      actor.health = Math.min((double) actor.maxHealth(), actor.health + amount);
      actor.vitalsChanged();
      state.map.publish(new WorldEvent.HealthChanged(actor, before));
    }
  }

  /** Any blow that is not blocked takes at least 1. */
  private int blow(Cast cast, Actor victim, Set<Damage.Mark> marks) {
    Actor attacker = cast.caster();
    Skill skill = cast.skill();
    double dealt = cast.tuned().damage().on(rollDamage(attacker, victim) * skill.damageModifier());
    double raw = victim.sheet.takenFrom(skill).on(dealt);
    if (state.chance(attacker.stat(Stat.CRITICAL_CHANCE))) {
      marks.add(Damage.Mark.CRITICAL);
      raw *= attacker.stat(Stat.CRITICAL_FACTOR);
    }
    double taken = mitigated(raw, skill.damageTypes(), victim);
    if (state.chance(victim.stat(Stat.BLOCK_CHANCE))) {
      marks.add(Damage.Mark.BLOCKED);
      return whole(taken * (1 - victim.stat(Stat.BLOCK_REDUCTION)));
    }
    return Math.max(raw > 0 ? 1 : 0, whole(taken));
  }

  /** Each type's share meets its own resistance. */
  private static double mitigated(double raw, List<Weighted<DamageType>> types, Actor victim) {
    double taken = 0;
    for (Weighted<DamageType> type : types) {
      taken += raw * type.weight() * (1 - victim.sheet.reduction(type.value()));
    }
    return taken;
  }

  /** Returns what really happened. */
  private Damage land(Damage meant) {
    Actor victim = meant.victim();
    Damage damage =
        victim.invulnerable || state.tick() < victim.protectedUntil
            ? new Damage(meant.attacker(), victim, 0, meant.types(), Set.of(Damage.Mark.IMMUNE), "")
            : meant;
    double before = victim.health;
    double absorbed = Math.min(victim.shield, damage.amount());
    victim.shield -= absorbed;
    boolean spared =
        victim instanceof Player player
            && damage.attacker() != victim
            && damage.attacker().master() instanceof Player
            && !player.company().mayBeKilledByPlayers();
    victim.health =
        Math.max(spared ? Math.min(1, before) : 0, before - (damage.amount() - absorbed));
    victim.tellListeners(listener -> listener.struck(damage));
    if (victim.health == 0) {
      onKill.accept(damage);
      return damage;
    }
    if (victim instanceof Creature creature
        && creature.target == null
        && !creature.returning
        && damage.attacker().isEnemyOf(creature)) {
      creature.target = damage.attacker();
    }
    state.map.publish(new WorldEvent.HealthChanged(victim, before));
    return damage;
  }

  private static int whole(double amount) {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, Math.round(amount)));
  }

  private static List<DamageType> kindsOf(List<Weighted<DamageType>> types) {
    List<DamageType> kinds = new ArrayList<>(types.size());
    types.forEach(type -> kinds.add(type.value()));
    return kinds;
  }
}
