package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.LinkedHashSet;
import java.util.Set;

/** Lays effects on the ground. Those who see one appear are the ones told of its end. */
final class GroundEffects {
  /** Keeps the work and the memory bounded, whatever durations the data has. */
  private static final int MAX_TICKS = 10 * 60 * Ticks.PER_SECOND;

  private final MapState state;
  private final Effects effects;

  GroundEffects(MapState state, Effects effects) {
    this.state = state;
    this.effects = effects;
  }

  /** Lays a cast's ground effects around a point. */
  void lay(Cast cast, Point centre) {
    effects.roll(
        cast.skill().locationEffects(),
        (spec, entry) -> {
          // That the offset turns with the caster, with -z ahead, is a guess.
          float heading = cast.aim().heading();
          Point at =
              Ground.ahead(
                  Ground.ahead(centre, heading, -entry.offset().z()),
                  heading - Math.PI / 2,
                  entry.offset().x());
          double radius =
              spec.template()
                  .aura()
                  .map(StatusEffect.Aura::radius)
                  .filter(stated -> stated > 0)
                  .orElse(cast.skill().reach().hitRange());
          EffectSpec bounded = spec.lasting(Math.max(1, Math.min(MAX_TICKS, spec.duration())));
          pulse(
              new GroundEffect(
                  state.newInstance(),
                  bounded,
                  cast.caster(),
                  new Spot(at, heading),
                  radius,
                  state.tick()),
              new LinkedHashSet<>());
        });
  }

  private void pulse(GroundEffect effect, Set<Player> told) {
    if (state.tick() >= effect.endTick() || !effect.causer().present) {
      told.stream()
          .filter(player -> player.present)
          .forEach(player -> player.view.groundEffectEnded(effect));
      return;
    }
    Point centre = effect.spot().position();
    state.playerGrid.visit(
        centre,
        Rules.SIGHT,
        (id, actor) -> {
          if (actor instanceof Player player && told.add(player)) {
            player.view.groundEffectAppeared(effect);
          }
          return true;
        });
    effects.radiate(effect.spec(), effect.causer(), centre, effect.radius());
    state.at(
        Math.min(effect.endTick(), state.tick() + Effects.pulse(effect.spec())),
        () -> pulse(effect, told));
  }
}
