package dsotool.emulator.pc.features.consumables;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.WorldEvent;

/** Applies what items do when they are used, and keeps the effects that outlast a map. */
public final class ConsumablesFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new EffectRows(registry.data()));
    Events events = registry.events();
    events.listen(WorldEvent.Entering.class, event -> SavedEffects.resume(event.player()));
    events.listen(WorldEvent.Saving.class, event -> SavedEffects.record(event.player()));
    events.listen(WorldEvent.ItemUsed.class, Consumables::use);
    events.listen(
        WorldEvent.StickerUsed.class, event -> Consumables.apply(event.player(), event.template()));
    events.listen(WorldEvent.PickedUp.class, Consumables::pickUp);
    events.listen(WorldEvent.CastReleased.class, event -> Consumables.spendEssence(event.cast()));
    events.listen(WorldEvent.CastStarted.class, event -> Mounts.dismount(event.cast().caster()));
  }
}
