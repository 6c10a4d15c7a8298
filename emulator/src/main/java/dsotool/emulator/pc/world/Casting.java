package dsotool.emulator.pc.world;

import dsotool.db.grammar.Stat;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;

/** Decides whether a cast may start, and starts it. */
public final class Casting {
  /** The live service announces a creature's cast this many ticks ahead. */
  private static final int CREATURE_LEAD = 3;

  private final MapState state;
  private final Impacts impacts;

  Casting(MapState state, Impacts impacts) {
    this.state = state;
    this.impacts = impacts;
  }

  /** Hits whom the cast reaches from where its caster stands. */
  public void land(Cast cast) {
    impacts.land(cast);
  }

  /** Hits whom the cast reaches around a point. */
  public void landAt(Cast cast, Point centre) {
    impacts.burst(cast, centre);
  }

  /** Takes the cast's resource from a player. False, with nothing taken, if there is too little. */
  public boolean pay(Cast cast) {
    if (!(cast.caster() instanceof Player player)) {
      return true;
    }
    double cost = cast.tuned().resourceCost();
    if (cost > player.resource + 1e-6) {
      return false;
    }
    double before = player.resource;
    player.addResource(cast.skill().resourceGain() * player.stat(Stat.MAX_RESOURCE) - cost);
    player.resourcePausedUntil =
        state.tick() + Ticks.ofSeconds(player.playerClass().body().resourcePause());
    if (player.resource != before) {
      player.vitalsChanged();
    }
    if (cost > 0) {
      state.map.publish(new WorldEvent.ResourcePaid(cast));
    }
    return true;
  }

  /** Tells those who watch that a channel is over. */
  public void stop(Cast cast) {
    cast.caster().tellListeners(listener -> listener.castStopped(cast));
  }

  /** A cast that the player may not make changes nothing. */
  void request(Player player, Skill skill, Aim aim) {
    int earliest = readyAt(player, skill);
    Cast cast = new Cast(player, skill, aim, Math.max(state.tick(), earliest));
    if (player.playerClass().canCast(skill, player.level())
        && player.canAct()
        && earliest <= state.tick() + Rules.TIMING_SLACK
        && canReach(cast)
        && pay(cast)) {
      if (Impacts.movesCaster(skill)) {
        player.moves.allowLeap(cast.tuned().reach().attackRange());
      }
      start(cast);
    }
  }

  void attack(Creature creature, Skill skill, Actor target) {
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
  private static boolean canReach(Cast cast) {
    Actor caster = cast.caster();
    Actor target = cast.aim().target();
    return target == null
        || !Impacts.needsTarget(cast.skill())
        || (target.isAlive()
            && target.isEnemyOf(caster)
            && caster.reaches(target, cast.tuned().reach()));
  }

  private void start(Cast cast) {
    Actor caster = cast.caster();
    Skill skill = cast.skill();
    caster.facing = cast.aim().heading();
    caster.pace = 0;
    caster.busyUntil = cast.startTick() + Math.max(1, cast.tuned().frames().skillUnblock());
    caster.readyAt.put(
        cooldownKey(skill), cast.startTick() + Ticks.ofSeconds(cast.tuned().cooldownSeconds()));
    caster.tellListeners(listener -> listener.cast(cast));
    state.map.publish(new WorldEvent.CastStarted(cast));
    state.at(cast.releaseTick(), () -> release(cast));
  }

  /** Death or a stun during the swing breaks it off. */
  private void release(Cast cast) {
    if (cast.caster().canAct()) {
      // A trap and a channel land later, when their features say so.
      if (cast.skill().trap().isEmpty() && cast.skill().type() != Skill.Type.SUSTAINED) {
        impacts.land(cast);
      }
      state.map.publish(new WorldEvent.CastReleased(cast));
    }
  }

  private static String cooldownKey(Skill skill) {
    return skill.cooldownCategory().isEmpty() ? skill.id() : skill.cooldownCategory();
  }
}
