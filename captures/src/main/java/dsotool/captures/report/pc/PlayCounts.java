package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.report.sheet.Tally;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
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
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.wire.Meaning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts casts, effects, creatures and loot. What several clients saw is counted once. */
final class PlayCounts implements Analysis {
  private static final int MAX_CREATURES = 1024;
  private static final int MAX_EVENTS = 65_536;

  /** What all connections add up to. */
  static final class Tallies {
    /** The first connection that was told of each event. */
    private final LruMap<List<Object>, Integer> firstTold = new LruMap<>(MAX_EVENTS);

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
  private String map = "";
  private final DisplayOptions display;

  PlayCounts(Tallies tallies, DisplayOptions display) {
    this.tallies = tallies;
    this.display = display;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    Object value = part.value();
    if (value instanceof Message.MapLoad load) {
      map = Findings.shortened(load.accessId());
    } else if (value instanceof SkillUse use) {
      boolean byClient = message.from() == Side.CLIENT;
      if (byClient || isNews(message, part, use.base().startTick(), use.base().skill())) {
        tallies.casts.count(
            place,
            display.name(Meaning.SKILL, use.base().skill()),
            byClient ? "byClient" : "byServer");
      }
    } else if (value instanceof StatusEffects change) {
      change.elements().stream()
          .filter(
              element ->
                  isNews(
                      message,
                      part,
                      element.startTick(),
                      List.of(element.instance(), kindOf(element))))
          .forEach(
              element ->
                  tallies.effects.count(
                      place, display.name(Meaning.EFFECT, element.effect()), kindOf(element)));
    } else if (value instanceof NewLocationEffect placed
        && isNews(message, part, placed.effect().startTick(), placed.effect().instance())) {
      tallies.effects.count(place, placed.effect().effect(), "onGround");
    } else if (value instanceof NewItem drop) {
      tallies.loot.count(place, drop.item().template(), "dropped");
    } else if (value instanceof PickupInfo pickup) {
      tallies.loot.count(place, pickup.template(), "pickedUp");
    } else if (value instanceof NewMonster monster) {
      templates.put(part.actor(), Findings.shortened(monster.template()));
      if (isNews(message, part, 0, Findings.shortened(monster.template()))) {
        tallies.creatures.count(place, monster.template(), "described");
      }
    } else if ((value instanceof Hit hit && isNews(message, part, hit.tick(), hit.health()))
        || (value instanceof Kill kill && isNews(message, part, kill.tick(), ""))) {
      fight(place, templates.get(part.actor()), value);
    }
  }

  /** False if another connection to the same map has been told of this already. */
  private boolean isNews(Captured message, Part part, int tick, Object detail) {
    Conversation connection = message.conversation();
    List<Object> event =
        List.of(connection.serverPort(), map, part.name(), part.actor(), tick, detail);
    return tallies.firstTold.obtain(event, connection::number) == connection.number();
  }

  private void fight(Place place, @Nullable String victim, Object blow) {
    if (victim == null) {
      return;
    }
    if (blow instanceof Hit hit) {
      tallies.creatures.count(place, victim, "hits");
      tallies.creatures.add(place, List.of(victim), "damageTaken", hit.damage());
    } else {
      tallies.creatures.count(place, victim, "killed");
    }
  }

  private static String kindOf(EffectElement element) {
    return element.details() != null ? "applied" : element.updateTiming() ? "retimed" : "removed";
  }
}
