package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Stats;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hostile creature, from its spawning to the end of its corpse. */
public final class Creature extends Actor {

  final Spawn spawn;

  /** Its spawn's place, on the ground. */
  final Point home;

  final double experience;
  final List<Skill> skills;

  /** Whom it is after. */
  @Nullable Player target;

  /** Where it is walking when it is after nobody. */
  @Nullable Point goal;

  /** It has given up, and ignores everyone until it is home. */
  boolean returning;

  int nextAttack;

  /** What is left of its way, and where that was meant to lead. */
  final Deque<Point> route = new ArrayDeque<>(0);

  @Nullable Point routeGoal;

  /** It has begun its first fight, and with that the waits of its skills. */
  boolean engaged;

  Creature(
      MapInstance map, int id, Spawn spawn, Stats stats, double experience, List<Skill> skills) {
    super(
        map,
        id,
        Team.CREATURES,
        new Spot(map.terrain().nearest(spawn.home()), spawn.heading()),
        stats);
    home = position;
    protectedUntil = spawn.monster().isTrap() ? Integer.MAX_VALUE : 0;
    this.spawn = spawn;
    this.experience = experience;
    this.skills = skills;
  }

  public Monster template() {
    return spawn.monster();
  }

  /** What killing it is worth. */
  public double experience() {
    return experience;
  }

  @Override
  void vitalsChanged() {
    tellListeners(ActorListener::recovered);
  }

  @Override
  public int level() {
    return Math.max(1, spawn.level());
  }

  @Override
  double radius() {
    return template().shape().radius();
  }
}
