package dsotool.emulator.pc.features.talents;

import dsotool.db.GameData;
import dsotool.db.grammar.Attribute;
import dsotool.db.template.StatusEffect;
import dsotool.db.template.Talent;
import dsotool.emulator.pc.world.ActiveEffect;
import dsotool.emulator.pc.world.EffectSpec;
import dsotool.emulator.pc.world.Effects;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The effects through which one player's talents act. */
final class TalentEffects {
  private static final Key<TalentEffects> KEY = new Key<>("talent effects");

  private final Map<String, ActiveEffect> held = new TreeMap<>();
  private boolean updating;

  private TalentEffects() {}

  /** Brings them in line with the presets that are in use, and with what raises their ranks. */
  static void update(Player player) {
    TalentEffects own = player.attachments().get(KEY, TalentEffects::new);
    // Each change of an effect changes the sheet, which leads here again.
    if (!own.updating) {
      own.updating = true;
      own.replace(player, stacksOf(player));
      own.updating = false;
    }
  }

  private void replace(Player player, Map<String, Integer> wanted) {
    Effects effects = player.map().effects();
    for (ActiveEffect effect : List.copyOf(held.values())) {
      Integer stacks = wanted.get(effect.template().id());
      if (stacks == null) {
        held.remove(effect.template().id());
        effects.remove(effect);
      } else if (stacks != effect.stacks()) {
        effects.restack(effect, stacks);
      }
    }
    wanted.forEach(
        (id, stacks) -> {
          if (!held.containsKey(id)) {
            StatusEffect template = player.map().data().effects().find(id).orElseThrow();
            held.put(
                id,
                effects.keep(EffectSpec.of(template, EffectSpec.NO_PARAMETERS, 0), player, stacks));
          }
        });
  }

  private static Map<String, Integer> stacksOf(Player player) {
    GameData data = player.map().data();
    Map<String, Integer> stacks = new TreeMap<>();
    BiConsumer<String, Integer> add =
        (id, count) ->
            data.effects()
                .find(id)
                .filter(effect -> count > 0)
                .ifPresent(
                    effect ->
                        stacks.put(
                            effect.id(),
                            Math.min(
                                effect.maxStacks(), stacks.getOrDefault(effect.id(), 0) + count)));
    for (Talent.Category category : Talent.Category.values()) {
      player
          .get(Talents.KEY)
          .inUse(data.talents(), category)
          .forEach(
              (talent, chosen) -> {
                // That a bonus raises only a talent that has been chosen is a guess.
                int rank =
                    chosen
                        + (int)
                            player
                                .sheet()
                                .change(Attribute.TALENT_LEVEL_BONUS, talent.id()::equalsIgnoreCase)
                                .amount();
                boolean twoEffects = !talent.stackEffectId().isEmpty();
                add.accept(talent.baseEffectId(), twoEffects ? 1 : rank);
                add.accept(talent.stackEffectId(), twoEffects ? rank - 1 : 0);
              });
    }
    return stacks;
  }
}
