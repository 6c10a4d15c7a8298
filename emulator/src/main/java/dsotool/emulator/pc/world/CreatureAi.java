package dsotool.emulator.pc.world;

import dsotool.db.grammar.Stat;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a creature does: notice, chase, keep apart, attack, give up and go home. */
final class CreatureAi {
  /** A creature thinks and takes a step once in this many ticks. */
  static final int STEP_TICKS = 4;

  private static final double STEP_SECONDS = STEP_TICKS / (double) Ticks.PER_SECOND;
  private static final double PATROL_PACE = 0.5;
  private static final double PATROL_CHANCE = 0.1;
  private static final double MIN_STEP = Steering.MIN_STEP;

  private final MapState state;
  private final Casting casting;
  private final Combat combat;
  private final Steering steering;

  CreatureAi(MapState state, Casting casting, Combat combat) {
    this.state = state;
    this.casting = casting;
    this.combat = combat;
    steering = new Steering(state);
  }

  void think(Creature creature) {
    boolean asleep =
        creature.subscribers.size() == 0 && creature.target == null && creature.goal == null;
    if (asleep || !creature.isAlive() || state.tick() < creature.busyUntil) {
      return;
    }
    Actor summoner = creature.summoner();
    if (summoner != null && creature.usualRunSpeed() > 0) {
      creature.home = summoner.position;
    }
    if (creature.target != null && !isWorthChasing(creature, creature.target)) {
      // Whoever summoned the one that it fought is its enemy still.
      creature.target = creature.target.master();
      if (!isWorthChasing(creature, creature.target)) {
        giveUp(creature);
      }
    }
    if (creature.target == null && !creature.returning) {
      creature.target = notice(creature);
    }
    if (creature.target != null) {
      creature.goal = null;
      chase(creature, creature.target);
    } else {
      roam(creature);
    }
  }

  private static void giveUp(Creature creature) {
    creature.target = null;
    if (creature.summoner() == null) {
      creature.returning = true;
      creature.goal = creature.home;
    }
  }

  private boolean isWorthChasing(Creature creature, Actor enemy) {
    double stated = creature.template().movement().escapeRange();
    double leash = stated > 0 ? stated : Rules.DEFAULT_LEASH;
    return isFairGame(enemy)
        && creature.position.distanceTo(creature.home)
            <= leash + state.context.tuning().patrolRadius()
        && creature.position.distanceTo(enemy.position) <= Rules.SIGHT_LOST;
  }

  private boolean isFairGame(Actor enemy) {
    return enemy.isAlive() && state.tick() >= enemy.protectedUntil;
  }

  private @Nullable Actor notice(Creature creature) {
    List<Actor> near =
        creature.master() instanceof Player
            ? state.within(
                creature.position,
                Rules.SUMMON_AGGRO,
                other ->
                    other.isEnemyOf(creature)
                        && state.terrain.isInSight(creature.position, other.position))
            : playersNoticedBy(creature);
    return near.isEmpty() ? null : Hits.nearest(creature.position, near).orElseThrow();
  }

  private List<Actor> playersNoticedBy(Creature creature) {
    List<Actor> near = new ArrayList<>(0);
    state.playerGrid.visit(
        creature.position,
        Math.min(creature.template().movement().aggroRange(), Rules.SIGHT_LOST),
        (id, actor) -> {
          if (actor instanceof Player player
              && player.isEnemyOf(creature)
              && isFairGame(player)
              && creature.subscribers.has(id)
              && state.terrain.isInSight(creature.position, player.position)) {
            near.add(player);
          }
          return true;
        });
    return near;
  }

  private void chase(Creature creature, Actor target) {
    engage(creature);
    Skill skill = soonestSkill(creature);
    double contact = creature.radius() + target.radius();
    double range = skill == null ? contact : Math.max(contact, skill.reach().attackRange());
    double distance = creature.position.distanceTo(target.position);
    boolean inReach =
        distance <= range && state.terrain.isInSight(creature.position, target.position);
    if (skill != null && inReach && canAttack(creature, skill)) {
      creature.nextAttack =
          state.tick() + Ticks.ofSeconds(creature.template().attackIntervalSeconds());
      casting.attack(creature, skill, target);
      return;
    }
    Point next =
        inReach || stride(creature, 1) == 0
            ? target.position
            : steering.next(creature, target.position);
    if (next == null) {
      giveUp(creature);
    } else {
      // Around a corner, being near is not yet being there.
      step(
          creature,
          next,
          next.equals(target.position) ? distance - range * Rules.APPROACH : Double.MAX_VALUE);
    }
  }

  private void engage(Creature creature) {
    if (!creature.engaged) {
      creature.engaged = true;
      creature.skills.stream()
          .filter(skill -> skill.creatureUse().mostWait() > 0)
          .forEach(skill -> casting.delayFirstUse(creature, skill));
    }
  }

  private static @Nullable Skill soonestSkill(Creature creature) {
    Skill soonest = null;
    List<Skill> skills = creature.skills;
    for (int i = 0; i < skills.size(); i++) {
      Skill skill = skills.get(i);
      if (soonest == null
          || Casting.readyAt(creature, skill) < Casting.readyAt(creature, soonest)) {
        soonest = skill;
      }
    }
    return soonest;
  }

  private boolean canAttack(Creature creature, Skill skill) {
    return state.context.tuning().creaturesAttack()
        && !creature.silenced
        && state.tick() >= Math.max(creature.nextAttack, Casting.readyAt(creature, skill));
  }

  private void roam(Creature creature) {
    double patrol = state.context.tuning().patrolRadius();
    if (creature.summoner() != null) {
      creature.goal =
          creature.position.distanceTo(creature.home) > Rules.SUMMON_HEEL ? creature.home : null;
    } else if (creature.goal == null && patrol > 0 && state.chance(PATROL_CHANCE)) {
      creature.goal =
          state.terrain.walk(
              creature.home,
              Ground.ahead(
                  creature.home,
                  state.random.nextDouble(2 * Math.PI),
                  state.random.nextDouble(patrol)));
    }
    Point goal = creature.goal;
    double distance = goal == null ? 0 : creature.position.distanceTo(goal);
    Point next =
        goal != null && distance > MIN_STEP && creature.template().movement().runSpeed() > 0
            ? steering.next(creature, goal)
            : null;
    if (next != null) {
      boolean hurries = creature.returning || creature.summoner() != null;
      walk(creature, creature.position.toward(next, stride(creature, hurries ? 1 : PATROL_PACE)));
      return;
    }
    if (creature.returning) {
      creature.shield = (double) creature.maxShield();
      combat.heal(creature, (double) creature.maxHealth());
    }
    creature.goal = null;
    creature.returning = false;
    walk(creature, creature.position);
  }

  /** Toward a point by at most {@code most}, and away from creatures that stand too close. */
  private void step(Creature creature, Point toward, double most) {
    double stride = stride(creature, 1);
    Point wish = creature.position.toward(toward, Math.max(0, Math.min(most, stride)));
    walk(
        creature,
        creature.position.toward(steering.clearOfOthers(creature, wish, most > MIN_STEP), stride));
  }

  private static double stride(Creature creature, double pace) {
    return creature.rooted || creature.usualRunSpeed() == 0
        ? 0
        : creature.stat(Stat.RUN_SPEED) * pace * STEP_SECONDS;
  }

  private void walk(Creature creature, Point wish) {
    Point to = wish.equals(creature.position) ? wish : state.terrain.walk(creature.position, wish);
    double distance = creature.position.distanceTo(to);
    if (distance >= MIN_STEP) {
      creature.travelHeading = Ground.heading(creature.position, to);
      creature.facing = creature.travelHeading;
      creature.pace =
          (float) (distance / (creature.template().movement().runSpeed() * STEP_SECONDS));
      state.place(creature, to);
    } else if (creature.pace == 0) {
      return;
    } else {
      creature.pace = 0;
    }
    state.positions.countMove(creature.id);
  }
}
