package dsotool.emulator.pc.features.consumables;

import dsotool.db.template.StatusEffect;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.value.Ticks;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The effects that a character keeps from one map, or one day, to the next. */
record SavedEffects(List<Saved> all) {
  static final Key<SavedEffects> KEY = new Key<>("effects");

  /** {@code at} is when so many ticks were left, in whole seconds. */
  record Saved(String effect, List<Double> parameters, int stacks, int ticksLeft, Instant at) {}

  static void resume(Player player) {
    MapInstance map = player.map();
    for (Saved saved : player.get(KEY).all) {
      StatusEffect template = map.data().effects().find(saved.effect).orElse(null);
      if (template == null) {
        continue;
      }
      long away =
          Math.max(0, Duration.between(saved.at, map.context().calendar().instant()).toSeconds());
      long left =
          saved.ticksLeft
              - (template.persistence() == StatusEffect.Persistence.RUNS_ON
                  ? away * Ticks.PER_SECOND
                  : 0);
      if (left > 0) {
        map.effects()
            .resume(
                EffectSpec.of(template, saved.parameters, 0).lasting((int) left),
                player,
                saved.stacks);
      }
    }
  }

  /** Those that this client's data lacks stay as they are, for data that has them. */
  static void record(Player player) {
    MapInstance map = player.map();
    Instant now = Instant.ofEpochSecond(map.context().calendar().instant().getEpochSecond());
    Stream<Saved> unknown =
        player.get(KEY).all.stream()
            .filter(saved -> map.data().effects().find(saved.effect).isEmpty());
    Stream<Saved> running =
        player.effects().stream()
            .filter(
                effect ->
                    effect.template().persistence() != StatusEffect.Persistence.ENDS
                        && !effect.isPermanent()
                        && !Mounts.isMount(effect))
            .map(
                effect ->
                    new Saved(
                        effect.template().id(),
                        effect.spec().parameters(),
                        effect.stacks(),
                        effect.endTick() - map.tick(),
                        now));
    player.set(KEY, new SavedEffects(Stream.concat(unknown, running).toList()));
  }
}
