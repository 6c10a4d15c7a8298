package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.sheet.Basis;
import dsotool.db.template.Monster;
import dsotool.db.template.MonsterStats;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.content.Spawn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A creature, from its spawning to the end of its corpse. */
public final class Creature extends Actor {

  final Spawn spawn;

  /** Its spawn's place, on the ground. A summoned creature's moves with its summoner. */
  Point home;

  private final @Nullable Actor summoner;
  private final MonsterStats scaled;
  private final int spawnTick;
  final List<Skill> skills;

  /** Whom it is after. */
  @Nullable Actor target;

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
      MapInstance map,
      int id,
      Spawn spawn,
      MonsterStats scaled,
      List<Skill> skills,
      @Nullable Actor summoner) {
    super(
        map,
        id,
        summoner == null ? Team.CREATURES : summoner.team(),
        new Spot(map.terrain().nearest(spawn.home()), spawn.heading()),
        Basis.ofCreature(
            spawn.monster(),
            scaled,
            map.context().tuning().healthOr(scaled.health()),
            Math.max(1, spawn.level())));
    home = position;
    protectedUntil = spawn.monster().isTrap() ? Integer.MAX_VALUE : 0;
    shield = scaled.shield();
    spawnTick = map.tick();
    this.spawn = spawn;
    this.scaled = scaled;
    this.skills = skills;
    this.summoner = summoner;
  }

  public @Nullable Actor summoner() {
    return summoner;
  }

  public int spawnTick() {
    return spawnTick;
  }

  @Override
  public Actor master() {
    return summoner == null ? this : summoner.master();
  }

  @Override
  public long maxShield() {
    return (long) Math.ceil(scaled.shield());
  }

  @Override
  double usualRunSpeed() {
    return template().movement().runSpeed();
  }

  public Monster template() {
    return spawn.monster();
  }

  /** What killing it is worth. */
  public double experience() {
    return scaled.experience();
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
