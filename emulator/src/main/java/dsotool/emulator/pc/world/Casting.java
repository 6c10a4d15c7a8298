package dsotool.emulator.pc.world;

import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Stat;
import dsotool.protocol.pc.value.Ticks;

/** Decides whether a cast may start, and starts it. */
final class Casting {
  /** The live service announces a creature's cast this many ticks ahead. */
  private static final int CREATURE_LEAD = 3;

  private final MapState state;
  private final Effects effects;
  private final Impacts impacts;

  Casting(MapState state, Effects effects, Impacts impacts) {
    this.state = state;
    this.effects = effects;
    this.impacts = impacts;
  }

  /** A cast that the player may not make changes nothing. */
  void request(Player player, Skill skill, Aim aim) {
    double cost = skill.resourceCost() * player.stat(Stat.MAX_RESOURCE);
    int earliest = readyAt(player, skill);
    if (!player.playerClass().canCast(skill, player.level())
        || !player.isAlive()
        || player.silenced
        || cost > player.resource + 1e-6
        || earliest > state.tick() + Rules.TIMING_SLACK
        || !canReach(player, skill, aim)) {
      return;
    }
    state.map.publish(new WorldEvent.CastAccepted(player, skill));
    if (Impacts.movesCaster(skill)) {
      player.moves.allowLeap(skill.reach().attackRange());
    }
    double before = player.resource;
    player.addResource(skill.resourceGain() * player.stat(Stat.MAX_RESOURCE) - cost);
    if (player.resource != before) {
      player.vitalsChanged();
    }
    start(new Cast(player, skill, aim, Math.max(state.tick(), earliest)));
  }

  void attack(Creature creature, Skill skill, Player target) {
    Aim aim =
        creature.template().movement().turns()
            ? new Aim(Ground.heading(creature.position, target.position), target, target.position)
            : new Aim(creature.facing, null, null);
    start(new Cast(creature, skill, aim, state.tick() + CREATURE_LEAD));
  }

  void delayFirstUse(Creature creature, Skill skill) {
    Skill.CreatureUse use = skill.creatureUse();
    double wait = use.leastWait() + state.random.nextDouble() * (use.mostWait() - use.leastWait());
    creature.readyAt.put(cooldownKey(skill), state.tick() + Ticks.ofSeconds(wait));
  }

  /** The first tick at which both the skill and its user are free. */
  static int readyAt(Actor actor, Skill skill) {
    return Math.max(actor.busyUntil, actor.readyAt.getOrDefault(cooldownKey(skill), 0));
  }

  /** The client may name no target, and then whoever is in the way is hit. */
  private static boolean canReach(Player player, Skill skill, Aim aim) {
    Actor target = aim.target();
    return target == null
        || !Impacts.needsTarget(skill)
        || (target.isAlive() && target.isEnemyOf(player) && player.reaches(target, skill));
  }

  private void start(Cast cast) {
    Actor caster = cast.caster();
    Skill skill = cast.skill();
    caster.facing = cast.aim().heading();
    caster.pace = 0;
    caster.busyUntil = cast.startTick() + Math.max(1, cast.frames().skillUnblock());
    caster.readyAt.put(
        cooldownKey(skill), cast.startTick() + Ticks.ofSeconds(skill.cooldownSeconds()));
    caster.tellListeners(listener -> listener.cast(cast));
    state.at(
        cast.impactTick(),
        () -> {
          // Death or a stun during the swing breaks it off.
          if (caster.isAlive() && !caster.silenced) {
            effects.applyAll(skill.userEffects(), caster, caster);
            impacts.land(cast);
          }
        });
  }

  private static String cooldownKey(Skill skill) {
    return skill.cooldownCategory().isEmpty() ? skill.id() : skill.cooldownCategory();
  }
}
