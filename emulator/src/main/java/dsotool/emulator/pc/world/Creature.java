package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Stats;
import org.jspecify.annotations.Nullable;

/** A hostile creature, from its spawning to the end of its corpse. */
public final class Creature extends Actor {
  private static final double DEFAULT_RADIUS = 0.5;

  final Spawn spawn;
  final double experience;

  /** Whom it is after. */
  @Nullable Player quarry;

  /** Where it is walking when it is after nobody. */
  @Nullable Point goal;

  /** It has given up, and ignores everyone until it is home. */
  boolean returning;

  int nextAttack;

  Creature(int id, Spawn spawn, Stats stats, double experience) {
    super(id, spawn.home(), spawn.heading(), stats);
    this.spawn = spawn;
    this.experience = experience;
  }

  public Monster template() {
    return spawn.monster();
  }

  @Override
  public int level() {
    return Math.max(1, spawn.level());
  }

  @Override
  double radius() {
    double stated = template().movement().capsuleRadius();
    return stated > 0 ? Math.min(stated, Scene.MAX_RADIUS) : DEFAULT_RADIUS;
  }
}
