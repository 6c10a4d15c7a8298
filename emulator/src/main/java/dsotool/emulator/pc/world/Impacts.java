package dsotool.emulator.pc.world;

import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out whom a cast reaches, by its skill's type and targeting. */
final class Impacts {
  /** For a ranged skill whose row names no projectile. */
  private static final Skill.Bullet PLAIN_BULLET = new Skill.Bullet("", 20, 0.5, 0, 1);

  private static final int MAX_PROJECTILES = 16;

  private final MapState state;
  private final Combat combat;
  private final Effects effects;
  private final GroundEffects ground;

  Impacts(MapState state, Combat combat, Effects effects) {
    this.state = state;
    this.combat = combat;
    this.effects = effects;
    ground = new GroundEffects(state, effects);
  }

  static boolean needsTarget(Skill skill) {
    return (skill.targeting() == Skill.Targeting.ACTOR
            || skill.targeting() == Skill.Targeting.TARGET)
        && (skill.type() == Skill.Type.MELEE_TARGET || skill.type() == Skill.Type.RANGED_TARGET);
  }

  static boolean movesCaster(Skill skill) {
    return switch (skill.type()) {
      case JUMP, CHARGE, CHARGE_THROUGH, TELEPORT -> true;
      default -> false;
    };
  }

  /** The hit frame has come. */
  void land(Cast cast) {
    Actor caster = cast.caster();
    Point from = caster.position;
    switch (cast.skill().type()) {
      case RANGED -> fan(cast);
      case RANGED_TARGET -> home(cast);
      case RANGED_TARGET_POINT -> {
        Point to = inSight(from, cast.aimedPoint());
        state.at(state.tick() + flightTo(cast, to), () -> burst(cast, to));
      }
      case SHIFTED -> burst(cast, cast.aimedPoint());
      case JUMP, CHARGE, TELEPORT -> burst(cast, leap(cast));
      case CHARGE_THROUGH -> {
        Point to = leap(cast);
        double width = cast.skill().reach().hitRange();
        hitAll(
            cast,
            state.within(
                from,
                from.distanceTo(to) + width,
                other ->
                    other.isEnemyOf(caster)
                        && Ground.distanceToPath(other.position, from, to)
                            <= width + other.radius()));
        ground.lay(cast, to);
      }
      case MELEE, MELEE_TARGET, OTHER -> {
        hitAll(cast, meleeVictims(cast));
        ground.lay(cast, from);
      }
    }
  }

  private List<Actor> meleeVictims(Cast cast) {
    Actor caster = cast.caster();
    Skill.Reach reach = cast.skill().reach();
    Actor target = cast.aim().target();
    return switch (cast.skill().targeting()) {
      case USER -> List.of();
      case RADIUS, POINT, LOCATION, RANDOM_POSITION ->
          state.within(caster.position, reach.hitRange(), caster::isEnemyOf);
      case ANGLE, CONE -> inArc(cast, reach.angleDegrees());
      case ACTOR, TARGET, OTHER -> {
        if (target == null) {
          yield nearest(caster.position, inArc(cast, 180)).stream().toList();
        }
        yield caster.reaches(target, cast.skill()) && target.isEnemyOf(caster)
            ? List.of(target)
            : List.of();
      }
    };
  }

  private List<Actor> inArc(Cast cast, double degrees) {
    Actor caster = cast.caster();
    return state.within(
        caster.position,
        cast.skill().reach().hitRange(),
        other ->
            other.isEnemyOf(caster)
                && (caster.position.distanceTo(other.position) <= other.radius()
                    || Ground.angleBetween(
                            cast.aim().heading(), Ground.heading(caster.position, other.position))
                        <= Math.toRadians(degrees) / 2));
  }

  /** Hits around a point: everyone, or for a skill aimed at one actor the nearest. */
  private void burst(Cast cast, Point centre) {
    List<Actor> around =
        state.within(centre, cast.skill().reach().hitRange(), cast.caster()::isEnemyOf);
    switch (cast.skill().targeting()) {
      case USER -> {}
      case ACTOR, TARGET -> nearest(centre, around).ifPresent(victim -> hit(cast, victim));
      default -> hitAll(cast, around);
    }
    ground.lay(cast, centre);
  }

  private Point leap(Cast cast) {
    Actor caster = cast.caster();
    Point aimed = cast.aimedPoint();
    // A charge stops at a wall. A jump or a teleport may land wherever its caster could have
    // walked.
    boolean flies =
        cast.skill().type() == Skill.Type.JUMP || cast.skill().type() == Skill.Type.TELEPORT;
    state.place(
        caster,
        state
            .terrain
            .snap(aimed, 0)
            .filter(landing -> flies && state.terrain.connects(caster.position, landing))
            .orElseGet(() -> state.terrain.walk(caster.position, aimed)));
    state.positions.countMove(caster.id);
    return caster.position;
  }

  /** A projectile at an actor finds it, after its time of flight. */
  private void home(Cast cast) {
    Actor target = cast.aim().target();
    if (target == null
        || !target.isEnemyOf(cast.caster())
        || cast.caster().position.distanceTo(target.position) > Rules.SIGHT_LOST
        || !state.terrain.isInSight(cast.caster().position, target.position)) {
      fan(cast);
      return;
    }
    state.at(
        state.tick() + flightTo(cast, target.position),
        () -> {
          hit(cast, target);
          ground.lay(cast, target.position);
        });
  }

  private void fan(Cast cast) {
    Skill.Bullet bullet = bulletOf(cast);
    Skill.Reach reach = cast.skill().reach();
    double range =
        bullet.lifeSeconds() > 0
            ? bullet.lifeSeconds() * bullet.speed()
            : Math.max(reach.hitRange(), reach.attackRange());
    int count = Math.max(1, Math.min(MAX_PROJECTILES, bullet.count()));
    for (int i = 0; i < count; i++) {
      fly(
          cast,
          cast.caster().position,
          cast.caster().position,
          cast.aim().heading() + (i - (count - 1) / 2.0) * Rules.FAN_ANGLE,
          Math.min(range, Rules.SIGHT_LOST));
    }
  }

  /** One tick of a projectile's flight. It stops at the first enemy that no wall shields. */
  private void fly(Cast cast, Point muzzle, Point from, double heading, double rangeLeft) {
    Skill.Bullet bullet = bulletOf(cast);
    double step = Math.min(rangeLeft, stepOf(bullet));
    Point to = Ground.ahead(from, heading, step);
    Optional<Actor> victim =
        nearest(
            from,
            state.within(
                from,
                step + bullet.radius(),
                other ->
                    other.isEnemyOf(cast.caster())
                        && Ground.distanceToPath(other.position, from, to)
                            <= bullet.radius() + other.radius()
                        && state.terrain.isInSight(muzzle, other.position)));
    if (victim.isPresent() || rangeLeft <= step) {
      victim.ifPresent(struck -> hit(cast, struck));
      ground.lay(cast, state.terrain.walk(muzzle, to));
    } else {
      state.at(state.tick() + 1, () -> fly(cast, muzzle, to, heading, rangeLeft - step));
    }
  }

  /** Where a shot at a point comes down. */
  private Point inSight(Point from, Point aimed) {
    return state
        .terrain
        .snap(aimed, Terrain.SNAP)
        .filter(landing -> state.terrain.isInSight(from, landing))
        .orElseGet(() -> state.terrain.walk(from, aimed));
  }

  private static Skill.Bullet bulletOf(Cast cast) {
    return cast.skill().bullet().filter(bullet -> bullet.speed() >= 1).orElse(PLAIN_BULLET);
  }

  private static int flightTo(Cast cast, Point to) {
    return (int) (cast.caster().position.distanceTo(to) / stepOf(bulletOf(cast)));
  }

  private static double stepOf(Skill.Bullet bullet) {
    return bullet.speed() / Ticks.PER_SECOND;
  }

  private static Optional<Actor> nearest(Point point, List<Actor> actors) {
    return actors.stream()
        .min(Comparator.comparingDouble(actor -> point.distanceTo(actor.position)));
  }

  private void hitAll(Cast cast, List<Actor> victims) {
    victims.forEach(victim -> hit(cast, victim));
  }

  private void hit(Cast cast, Actor victim) {
    if (Math.abs(cast.caster().position.y() - victim.position.y()) > Rules.OTHER_FLOOR
        && !state.terrain.isInSight(cast.caster().position, victim.position)) {
      return;
    }
    if (cast.skill().damageModifier() > 0) {
      combat.strike(cast.caster(), victim, cast.skill());
    }
    effects.applyAll(cast.skill().victimEffects(), victim, cast.caster());
  }
}
