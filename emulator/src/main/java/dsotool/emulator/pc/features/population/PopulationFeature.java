package dsotool.emulator.pc.features.population;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;

/** Puts a map's creatures on it, and those that its events bring and take away. */
public final class PopulationFeature implements Feature {
  private static final Key<SpawnPlanner> KEY = new Key<>("population");

  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.Opened.class, opened -> plannerOf(opened.map()).populate());
    registry
        .events()
        .listen(WorldEvent.SceneChanged.class, change -> plannerOf(change.map()).followScene());
  }

  private static SpawnPlanner plannerOf(MapInstance map) {
    return map.attachments().get(KEY, () -> new SpawnPlanner(map));
  }
}
