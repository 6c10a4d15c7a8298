package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Part;
import dsotool.captures.view.DisplayOptions;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.NewLocationEffect;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.wire.Meaning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts casts, effects, creatures and loot, as one connection saw them. */
final class PlayCounts implements Analysis {
  private static final int MAX_CREATURES = 1024;

  /** What all connections add up to. */
  static final class Tallies {
    final Tally casts =
        new Tally("casts", "Casts", List.of("skill"), List.of("byServer", "byClient"));
    final Tally effects =
        new Tally(
            "effects",
            "Effects",
            List.of("effect"),
            List.of("applied", "removed", "retimed", "onGround"));
    final Tally creatures =
        new Tally(
            "creatures",
            "Creatures",
            List.of("template"),
            List.of("described", "hits", "damageTaken", "killed"));
    final Tally loot =
        new Tally("loot", "Loot", List.of("template"), List.of("dropped", "pickedUp"));
  }

  private final LruMap<Integer, String> templates = new LruMap<>(MAX_CREATURES);
  private final Tallies tallies;
  private final DisplayOptions lens;

  PlayCounts(Tallies tallies, DisplayOptions lens) {
    this.tallies = tallies;
    this.lens = lens;
  }

  @Override
  public void see(Captured message, Part part) {
    Object value = part.value();
    if (value instanceof SkillUse use) {
      tallies.casts.count(
          lens.name(Meaning.SKILL, use.base().skill()),
          message.from() == Side.SERVER ? "byServer" : "byClient");
    } else if (value instanceof StatusEffects change) {
      change
          .elements()
          .forEach(
              element ->
                  tallies.effects.count(
                      lens.name(Meaning.EFFECT, element.effect()), kindOf(element)));
    } else if (value instanceof NewLocationEffect placed) {
      tallies.effects.count(placed.effect().effect(), "onGround");
    } else if (value instanceof NewItem drop) {
      tallies.loot.count(drop.item().template(), "dropped");
    } else if (value instanceof PickupInfo pickup) {
      tallies.loot.count(pickup.template(), "pickedUp");
    } else if (value instanceof NewMonster monster) {
      templates.put(part.actor(), Findings.shortened(monster.template()));
      tallies.creatures.count(monster.template(), "described");
    } else if (value instanceof Hit || value instanceof Kill) {
      fight(templates.get(part.actor()), value);
    }
  }

  private void fight(@Nullable String victim, Object blow) {
    if (victim == null) {
      return;
    }
    if (blow instanceof Hit hit) {
      tallies.creatures.count(victim, "hits");
      tallies.creatures.add(List.of(victim), "damageTaken", hit.damage());
    } else {
      tallies.creatures.count(victim, "killed");
    }
  }

  private static String kindOf(EffectElement element) {
    return element.details() != null ? "applied" : element.updateTiming() ? "retimed" : "removed";
  }
}
