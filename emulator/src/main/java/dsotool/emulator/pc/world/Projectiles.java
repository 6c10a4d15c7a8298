package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Flies the projectiles of casts, which may pierce and splash. */
final class Projectiles {
  /** For a ranged skill whose row names no projectile. */
  private static final Skill.Bullet PLAIN_BULLET = new Skill.Bullet("", 20, 0.5, 0);

  /** One projectile along a heading, and whom it has hit. */
  private record Flight(Cast cast, Point muzzle, double heading, List<Actor> struck) {}

  private final MapState state;
  private final Hits hits;
  private final GroundEffects ground;

  Projectiles(MapState state, Hits hits, GroundEffects ground) {
    this.state = state;
    this.hits = hits;
    this.ground = ground;
  }

  static int ticksTo(Cast cast, Point to) {
    return (int) (cast.caster().position.distanceTo(to) / stepOf(bulletOf(cast)));
  }

  /** A projectile at an actor finds it, after its time of flight. */
  void home(Cast cast) {
    Actor target = cast.aim().target();
    if (target == null
        || !target.isEnemyOf(cast.caster())
        || cast.caster().position.distanceTo(target.position) > Rules.SIGHT_LOST
        || !state.terrain.isInSight(cast.caster().position, target.position)) {
      fan(cast);
      return;
    }
    state.at(
        state.tick() + ticksTo(cast, target.position),
        () -> {
          List<Actor> victims = new ArrayList<>(List.of(target));
          victims.addAll(splashed(cast, target.position, victims));
          hits.hitAll(cast, victims);
          ground.lay(cast, target.position);
        });
  }

  void fan(Cast cast) {
    Skill.Bullet bullet = bulletOf(cast);
    Skill.Reach reach = cast.tuned().reach();
    double range =
        bullet.lifeSeconds() > 0
            ? bullet.lifeSeconds() * bullet.speed()
            : Math.max(reach.hitRange(), reach.attackRange());
    int count = cast.tuned().count();
    Point muzzle = cast.caster().position;
    for (int i = 0; i < count; i++) {
      double heading = cast.aim().heading() + (i - (count - 1) / 2.0) * Rules.FAN_ANGLE;
      fly(
          new Flight(cast, muzzle, heading, new ArrayList<>(0)),
          muzzle,
          Math.min(range, Rules.SIGHT_LOST));
    }
  }

  /** One tick of a flight. It ends at its range, or at the last enemy that it may hit. */
  private void fly(Flight flight, Point from, double rangeLeft) {
    Cast cast = flight.cast;
    double step = Math.min(rangeLeft, stepOf(bulletOf(cast)));
    Point to = Ground.ahead(from, flight.heading, step);
    for (Actor victim : inTheWay(flight, from, to)) {
      flight.struck.add(victim);
      hits.hit(cast, victim);
      if (flight.struck.size() >= cast.skill().spread().impacts()) {
        end(flight, victim.position);
        return;
      }
    }
    if (rangeLeft <= step) {
      end(flight, state.terrain.walk(flight.muzzle, to));
    } else {
      state.at(state.tick() + 1, () -> fly(flight, to, rangeLeft - step));
    }
  }

  /** The enemies that no wall shields, the nearest first. */
  private List<Actor> inTheWay(Flight flight, Point from, Point to) {
    double radius = bulletOf(flight.cast).radius();
    List<Actor> found =
        state.within(
            from,
            from.distanceTo(to) + radius,
            other ->
                other.isEnemyOf(flight.cast.caster())
                    && !flight.struck.contains(other)
                    && Ground.distanceToPath(other.position, from, to) <= radius + other.radius()
                    && state.terrain.isInSight(flight.muzzle, other.position));
    found.sort(Comparator.comparingDouble(actor -> from.distanceTo(actor.position)));
    return found;
  }

  private void end(Flight flight, Point at) {
    List<Actor> struck = flight.struck;
    for (Actor victim : splashed(flight.cast, at, struck)) {
      struck.add(victim);
      hits.hit(flight.cast, victim);
    }
    if (!struck.isEmpty()) {
      hits.chain(flight.cast, struck.get(struck.size() - 1), struck);
    }
    ground.lay(flight.cast, at);
  }

  private List<Actor> splashed(Cast cast, Point centre, List<Actor> alreadyHit) {
    double impact = bulletOf(cast).radius() == 0 ? cast.skill().spread().impactRadius() : 0;
    double radius = impact > 0 ? impact : ground.auraRadiusOf(cast);
    return radius == 0
        ? List.of()
        : state.within(
            centre,
            radius,
            other ->
                other.isEnemyOf(cast.caster())
                    && !alreadyHit.contains(other)
                    && state.terrain.isInSight(centre, other.position));
  }

  private static Skill.Bullet bulletOf(Cast cast) {
    return cast.skill().bullet().filter(bullet -> bullet.speed() >= 1).orElse(PLAIN_BULLET);
  }

  private static double stepOf(Skill.Bullet bullet) {
    return bullet.speed() / Ticks.PER_SECOND;
  }
}
