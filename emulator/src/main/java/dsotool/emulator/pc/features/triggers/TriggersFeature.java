package dsotool.emulator.pc.features.triggers;

import dsotool.db.grammar.Trigger;
import dsotool.db.template.Item;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.WorldEvent;
import java.util.Locale;

/** Turns the world's events into the triggers of effect lists. */
public final class TriggersFeature implements Feature {
  private static final double LOW_HEALTH = 1.0 / 3;

  @Override
  public void install(FeatureRegistry registry) {
    Events events = registry.events();
    events.listen(WorldEvent.ResourcePaid.class, event -> SkillEffects.onPayment(event.cast()));
    events.listen(WorldEvent.CastStarted.class, event -> SkillEffects.onStart(event.cast()));
    events.listen(WorldEvent.SkillHit.class, SkillEffects::onHit);
    events.listen(
        WorldEvent.Killed.class,
        event -> Triggers.happen(event.killer(), Trigger.KILL, event.victim()));
    events.listen(WorldEvent.HealthChanged.class, TriggersFeature::onHealth);
    events.listen(WorldEvent.PickedUp.class, TriggersFeature::onPickup);
    events.listen(WorldEvent.FullyStacked.class, event -> Triggers.onFullStack(event.effect()));
    events.listen(
        WorldEvent.LastSummonGone.class,
        event -> Triggers.happen(event.summoner(), Trigger.SUMMONS_DEAD));
    events.listen(WorldEvent.SheetChanged.class, event -> ImmediateEffects.review(event.actor()));
  }

  private static void onHealth(WorldEvent.HealthChanged event) {
    Actor actor = event.actor();
    double low = LOW_HEALTH * actor.maxHealth();
    boolean isLow = actor.health() < low;
    if (isLow != Math.ceil(event.before()) < low) {
      Triggers.happen(actor, isLow ? Trigger.LOW_HEALTH : Trigger.NOT_LOW_HEALTH);
    } else if (!isLow) {
      // A lower maximum can also lift it out of low health.
      Triggers.end(actor, Trigger.NOT_LOW_HEALTH::equals);
    }
  }

  /** How the two kinds of item are told is a guess. */
  private static void onPickup(WorldEvent.PickedUp event) {
    Item item = event.template();
    if (item.actsOnPickup() && item.id().toLowerCase(Locale.ROOT).contains("globe")) {
      Triggers.happen(event.player(), Trigger.PICK_UP_HEALTH_GLOBE);
    } else if (item.isIngredient()) {
      Triggers.happen(event.player(), Trigger.PICK_UP_INGREDIENT_ITEM);
    }
  }
}
