package dsotool.emulator.pc.world;

import dsotool.db.ground.Terrain;
import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Ground;
import java.util.List;

/** Works out whom a cast reaches, by its skill's type and targeting. */
final class Impacts {
  private final MapState state;
  private final Hits hits;
  private final GroundEffects ground;
  private final Projectiles projectiles;

  Impacts(MapState state, Hits hits, GroundEffects ground) {
    this.state = state;
    this.hits = hits;
    this.ground = ground;
    projectiles = new Projectiles(state, hits, ground);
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

  void land(Cast cast) {
    Actor caster = cast.caster();
    Point from = caster.position;
    switch (cast.skill().type()) {
      case RANGED -> projectiles.fan(cast);
      case RANGED_TARGET -> projectiles.home(cast);
      case RANGED_TARGET_POINT -> {
        Point to = inSight(from, cast.aimedPoint());
        state.at(state.tick() + Projectiles.ticksTo(cast, to), () -> burst(cast, to));
      }
      case SHIFTED -> burst(cast, cast.aimedPoint());
      case JUMP, CHARGE, TELEPORT -> burst(cast, leap(cast));
      case CHARGE_THROUGH -> {
        Point to = leap(cast);
        double width = cast.tuned().reach().hitRange();
        hits.hitAll(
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
      case MELEE, MELEE_TARGET, SUSTAINED, OTHER -> {
        if (cast.skill().type() == Skill.Type.SUSTAINED && cast.skill().bullet().isPresent()) {
          projectiles.home(cast);
        } else {
          hits.hitAll(cast, meleeVictims(cast));
          ground.lay(cast, from);
        }
      }
    }
  }

  private List<Actor> meleeVictims(Cast cast) {
    Actor caster = cast.caster();
    Skill.Reach reach = cast.tuned().reach();
    Actor target = cast.aim().target();
    return switch (cast.skill().targeting()) {
      case USER -> List.of();
      case RADIUS, POINT, LOCATION, RANDOM_POSITION ->
          state.within(caster.position, reach.hitRange(), caster::isEnemyOf);
      case ANGLE -> inArc(cast, reach.angleDegrees());
      case CONE -> reach.farWidth() > 0 ? inCone(cast) : inArc(cast, reach.angleDegrees());
      case ACTOR, TARGET, OTHER -> {
        if (target == null) {
          yield Hits.nearest(caster.position, inArc(cast, 180)).stream().toList();
        }
        yield caster.reaches(target, reach) && target.isEnemyOf(caster)
            ? List.of(target)
            : List.of();
      }
    };
  }

  private List<Actor> inArc(Cast cast, double degrees) {
    Actor caster = cast.caster();
    return state.within(
        caster.position,
        cast.tuned().reach().hitRange(),
        other ->
            other.isEnemyOf(caster)
                && (caster.position.distanceTo(other.position) <= other.radius()
                    || Ground.angleBetween(
                            cast.aim().heading(), Ground.heading(caster.position, other.position))
                        <= Math.toRadians(degrees) / 2));
  }

  /** A strip that widens evenly from the caster to the end of its range. */
  private List<Actor> inCone(Cast cast) {
    Point from = cast.caster().position;
    Skill.Reach reach = cast.tuned().reach();
    return state.within(
        from,
        Math.hypot(reach.hitRange(), Math.max(reach.nearWidth(), reach.farWidth()) / 2),
        other -> {
          double angle =
              Ground.angleBetween(cast.aim().heading(), Ground.heading(from, other.position));
          double along = from.distanceTo(other.position) * Math.cos(angle);
          double aside = from.distanceTo(other.position) * Math.sin(angle);
          double share = along <= 0 ? 0 : Math.min(1, along / reach.hitRange());
          double width = reach.nearWidth() + share * (reach.farWidth() - reach.nearWidth());
          return other.isEnemyOf(cast.caster())
              && along >= -other.radius()
              && along <= reach.hitRange() + other.radius()
              && aside <= width / 2 + other.radius();
        });
  }

  /** Hits around a point: everyone, or for a skill aimed at one actor the nearest. */
  void burst(Cast cast, Point centre) {
    List<Actor> around =
        state.within(centre, cast.tuned().reach().hitRange(), cast.caster()::isEnemyOf);
    switch (cast.skill().targeting()) {
      case USER -> {}
      case ACTOR, TARGET -> hits.hitAll(cast, Hits.nearest(centre, around).stream().toList());
      default -> hits.hitAll(cast, around);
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

  /** Where a shot at a point comes down. */
  private Point inSight(Point from, Point aimed) {
    return state
        .terrain
        .snap(aimed, Terrain.SNAP)
        .filter(landing -> state.terrain.isInSight(from, landing))
        .orElseGet(() -> state.terrain.walk(from, aimed));
  }
}
