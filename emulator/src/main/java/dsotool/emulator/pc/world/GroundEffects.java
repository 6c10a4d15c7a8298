package dsotool.emulator.pc.world;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectRule;
import dsotool.db.map.Point;
import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.protocol.pc.value.Ticks;
import java.util.LinkedHashSet;
import java.util.Set;

/** Lays effects on the ground. Those who see one appear are the ones told of its end. */
public final class GroundEffects {
  /** Keeps the work and the memory bounded, whatever durations the data has. */
  private static final int MAX_TICKS = 10 * 60 * Ticks.PER_SECOND;

  private final MapState state;
  private final Effects effects;

  GroundEffects(MapState state, Effects effects) {
    this.state = state;
    this.effects = effects;
  }

  /** Lays one effect, with no roll. {@code radius} is for an effect that states none. */
  public void lay(EffectEntry entry, Actor causer, Spot centre, double radius) {
    // That the offset turns with the caster, with -z ahead, is a guess.
    float heading = centre.heading();
    Point at =
        Ground.ahead(
            Ground.ahead(centre.position(), heading, -entry.offset().z()),
            heading - Math.PI / 2,
            entry.offset().x());
    effects.whenDue(
        entry,
        causer,
        spec ->
            pulse(
                new GroundEffect(
                    state.newInstance(),
                    spec.lasting(Math.max(1, Math.min(MAX_TICKS, spec.duration()))),
                    causer,
                    new Spot(at, heading),
                    auraRadius(spec.template()) > 0 ? auraRadius(spec.template()) : radius,
                    state.tick()),
                new LinkedHashSet<>()));
  }

  /** Lays, around a point, the ground effects of a cast that wait for no event. */
  void lay(Cast cast, Point centre) {
    for (EffectRule rule : cast.tuned().effects()) {
      if (isLaidOnLanding(rule) && cast.rolls(rule)) {
        lay(
            rule.entry(),
            cast.caster(),
            new Spot(centre, cast.aim().heading()),
            cast.tuned().reach().hitRange());
      }
    }
  }

  /** The widest of those; 0 for none. */
  double auraRadiusOf(Cast cast) {
    double widest = 0;
    for (EffectRule rule : cast.tuned().effects()) {
      if (isLaidOnLanding(rule)) {
        widest =
            Math.max(
                widest,
                state
                    .data()
                    .effects()
                    .find(rule.entry().effectId())
                    .map(GroundEffects::auraRadius)
                    .orElse(0.0));
      }
    }
    return widest;
  }

  private static boolean isLaidOnLanding(EffectRule rule) {
    return rule.host() == EffectRule.Host.GROUND
        && rule.entry().chance() > 0
        && rule.entry().startsOn().isEmpty();
  }

  private static double auraRadius(StatusEffect effect) {
    return effect.aura().map(StatusEffect.Aura::radius).orElse(0.0);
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
