package dsotool.emulator.pc.features.triggers;

import dsotool.db.grammar.EffectRule;
import dsotool.db.sheet.Change;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.Effects;
import dsotool.emulator.pc.world.key.Key;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Runs the effects with {@code ON:Immediate} that tick or have an aura. The others are no more than
 * numbers, which the sheet adds by itself, here and in the client.
 */
final class ImmediateEffects {
  private static final Key<Map<String, ActiveEffect>> KEY = new Key<>("immediate effects");

  private ImmediateEffects() {}

  /** At the next tick, since the sheet may be in the middle of a change. */
  static void review(Actor actor) {
    if (!wantedBy(actor).keySet().equals(heldBy(actor).keySet())) {
      actor.map().after(1, () -> update(actor));
    }
  }

  private static void update(Actor actor) {
    if (!actor.isPresent()) {
      return;
    }
    Effects effects = actor.map().effects();
    Map<String, EffectSpec> wanted = wantedBy(actor);
    Map<String, ActiveEffect> before = heldBy(actor);
    Map<String, ActiveEffect> after = new TreeMap<>();
    wanted.forEach(
        (id, spec) ->
            after.put(id, before.containsKey(id) ? before.get(id) : effects.keep(spec, actor, 1)));
    actor.attachments().put(KEY, after);
    before.values().stream()
        .filter(effect -> !after.containsValue(effect))
        .forEach(effects::remove);
  }

  private static Map<String, ActiveEffect> heldBy(Actor actor) {
    return Objects.requireNonNullElse(actor.attachments().find(KEY), Map.of());
  }

  private static Map<String, EffectSpec> wantedBy(Actor actor) {
    Map<String, EffectSpec> wanted = new TreeMap<>();
    for (EffectRule rule : actor.sheet().rules()) {
      if (rule.isImmediate()) {
        actor
            .map()
            .data()
            .effects()
            .find(rule.entry().effectId())
            .filter(effect -> !effect.onTick().isEmpty() || effect.aura().isPresent())
            .ifPresent(
                effect ->
                    wanted.put(effect.id(), EffectSpec.of(effect, rule.entry(), Change.NONE)));
      }
    }
    return wanted;
  }
}
