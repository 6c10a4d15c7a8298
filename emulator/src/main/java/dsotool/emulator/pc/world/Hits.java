package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Brings a cast home to its victims, and on along its chain. */
final class Hits {
  private static final int MAX_CHAIN = 16;

  private final MapState state;
  private final Combat combat;

  Hits(MapState state, Combat combat) {
    this.state = state;
    this.combat = combat;
  }

  static Optional<Actor> nearest(Point point, List<Actor> actors) {
    return actors.stream()
        .min(Comparator.comparingDouble(actor -> point.distanceTo(actor.position)));
  }

  /** Each of them, once for each of the cast's bullets. */
  void hitAll(Cast cast, List<Actor> victims) {
    for (Actor victim : victims) {
      for (int i = 0; i < cast.tuned().count(); i++) {
        hit(cast, victim);
      }
    }
    if (!victims.isEmpty()) {
      chain(cast, victims.get(0), victims);
    }
  }

  void hit(Cast cast, Actor victim) {
    Point from = cast.caster().position;
    boolean onOtherFloor =
        Math.abs(from.y() - victim.position.y()) > Rules.OTHER_FLOOR
            && !state.terrain.isInSight(from, victim.position);
    if (victim.isAlive() && !onOtherFloor) {
      Damage damage = cast.skill().damageModifier() > 0 ? combat.strike(cast, victim) : null;
      state.map.publish(new WorldEvent.SkillHit(cast, victim, damage));
    }
  }

  /** Leaps from a victim to the nearest enemy that has not been hit, as often as the skill may. */
  void chain(Cast cast, Actor first, Collection<Actor> alreadyHit) {
    Skill.Spread spread = cast.skill().spread();
    List<Actor> links = new ArrayList<>(0);
    while (links.size() < Math.min(MAX_CHAIN, spread.chains())) {
      Point from = (links.isEmpty() ? first : links.get(links.size() - 1)).position;
      Optional<Actor> next =
          nearest(
              from,
              state.within(
                  from,
                  spread.searchRadius(),
                  other ->
                      other.isEnemyOf(cast.caster())
                          && !alreadyHit.contains(other)
                          && !links.contains(other)
                          && state.terrain.isInSight(from, other.position)));
      if (next.isEmpty()) {
        return;
      }
      links.add(next.get());
      hit(cast, next.get());
    }
  }
}
