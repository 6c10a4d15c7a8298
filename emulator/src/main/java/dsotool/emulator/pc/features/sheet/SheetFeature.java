package dsotool.emulator.pc.features.sheet;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.WorldEvent;

/** Keeps a player's gear on its sheet. */
public final class SheetFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    Events events = registry.events();
    events.listen(WorldEvent.Entering.class, event -> Gear.update(event.player()));
    events.listen(WorldEvent.LevelChanged.class, event -> Gear.update(event.player()));
    events.listen(WorldEvent.InventoryChanged.class, event -> Gear.update(event.player()));
    registry.onConsole("sheet PLAYER", (player, words) -> SheetText.of(player));
  }
}
