package dsotool.emulator.pc.view;

import dsotool.db.grammar.DamageType;
import dsotool.db.grammar.Operand;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Damage;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.GroundEffect;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.EffectShape;
import dsotool.protocol.pc.command.effect.LocationEffect;
import dsotool.protocol.pc.command.effect.NewLocationEffect;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Ticks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The commands for blows and effects. */
final class CombatCommands {
  private static final int SPHERE = 1;

  private CombatCommands() {}

  static Hit hit(Damage damage, int attacker, int tick) {
    return new Hit(
        tick,
        numbers(damage.types()),
        damage.is(Damage.Mark.BLOCKED),
        damage.is(Damage.Mark.CRITICAL),
        false,
        damage.victim().health(),
        damage.victim().maxHealth(),
        // That the two shield figures are the current and the greatest value is a guess.
        ActorCommands.clamped(damage.victim().shield()),
        ActorCommands.clamped(damage.victim().maxShield()),
        damage.amount(),
        Hit.USUAL_KIND,
        attacker,
        attacker,
        0,
        0,
        damage.is(Damage.Mark.IMMUNE),
        false,
        damage.style());
  }

  static Kill kill(Actor victim, List<DamageType> types, int killer, int tick) {
    int lies = victim instanceof Player ? Ticks.ENDLESS : MapInstance.CORPSE_TICKS;
    return new Kill(
        tick,
        numbers(types),
        lies,
        0,
        killer,
        ActorCommands.vec(victim.position()),
        0,
        Kill.NO_BULLET,
        false);
  }

  /** With its details an element applies the effect; without, it removes it. */
  static EffectElement element(ActiveEffect effect, int causer, boolean applied) {
    boolean permanent = effect.isPermanent();
    // The client's sheet counts an effect once more than its stack says.
    int stack = effect.stacks() - 1;
    int duration = effect.isInherent() ? Ticks.PER_SECOND : effect.spec().duration();
    return new EffectElement(
        effect.template().wireIndex(),
        effect.instance(),
        permanent ? 0 : effect.endTick(),
        effect.isInherent() ? Ticks.PER_SECOND : effect.spec().interval(),
        effect.startTick(),
        stack,
        Math.max(0, duration),
        effect.causer().level(),
        causer,
        false,
        stack > 0,
        permanent,
        applied ? EffectElement.Details.of(parameters(effect.spec())) : null);
  }

  /** The shape, the flags and the faction are guesses that fit the sizes seen live. */
  static NewLocationEffect ground(GroundEffect effect, int causer, Faction faction) {
    float radius = (float) effect.radius();
    EffectShape shape =
        new EffectShape(
            ActorCommands.vec(effect.spot().position()),
            effect.spot().heading(),
            List.of(radius, radius));
    return new NewLocationEffect(
        new LocationEffect(
            effect.instance(),
            "SphereEffect",
            "",
            true,
            SPHERE,
            shape,
            effect.spec().template().id(),
            false,
            false,
            effect.endTick(),
            effect.spec().interval(),
            effect.startTick(),
            parameters(effect.spec()),
            effect.causer().level(),
            causer,
            faction,
            Blanks.NO_TEAM));
  }

  private static List<Float> parameters(EffectSpec spec) {
    Float[] all = new Float[Operand.Parameter.NAMES.size()];
    Arrays.setAll(
        all, i -> i < spec.parameters().size() ? spec.parameters().get(i).floatValue() : 0f);
    return Arrays.asList(all);
  }

  private static List<Integer> numbers(List<DamageType> types) {
    List<Integer> numbers = new ArrayList<>(types.size());
    types.forEach(type -> numbers.add(type.wireNumber()));
    return numbers;
  }
}
